"""The pretrained encoder behind `neural`. It reads a document, and hands the core a record of chances."""
