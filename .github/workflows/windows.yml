name: Windows

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    runs-on: windows-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Test
        run: python run.py test -n 2
      - name: Install NSIS
        run: choco install nsis --yes --no-progress
      - name: Build
        run: python run.py build
      - name: Install, run and remove
        shell: pwsh
        run: |
          $app = "$env:LOCALAPPDATA\Programs\coffeewidget"
          Start-Process dist\coffeewidget-installer.exe /S -Wait
          & "$app\coffeewidget-cli.exe" --self-test
          if ($LASTEXITCODE) { throw "The installed app fails its self-test." }
          $menu = (New-Object -ComObject Shell.Application).Namespace([Environment]::GetFolderPath("Programs"))
          $id = $menu.ParseName("coffeewidget.lnk").ExtendedProperty("System.AppUserModel.ID")
          if ($id -ne "coffeewidget") { throw "The shortcut's AppUserModelID is '$id'." }
          Start-Process "$app\uninstall.exe" /S -Wait
          if (Test-Path $app) { throw "The uninstaller left files." }
      - uses: actions/upload-artifact@v5
        with:
          name: coffeewidget-windows
          path: dist/*.exe
          if-no-files-found: error
