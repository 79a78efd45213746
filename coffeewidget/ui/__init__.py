"""The widget, the tray and the windows. Each line imports only from those below it.

link_launch, main   starting and ending the program
shell, demo         wiring the widget and the tray together
widget/, tray/      what is always there
controller/         their shared commands and status, and opening the larger windows
settings/, browse/  the larger windows
adding/             the first run, and the dialogs that add roasters
cards/, forms/      what windows are built of
context, system/    what every window is given; the app as a process
bridge/             the way to the engine's thread
look/               colours, icons, basic controls and formats
"""
