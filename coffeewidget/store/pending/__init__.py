"""Parts of the third migration."""
