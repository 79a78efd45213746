"""Following new roasters: the dialogs that add one, import many or restore a backup."""
