"""What the user names: files, folders and streams, and the limits on their size."""
