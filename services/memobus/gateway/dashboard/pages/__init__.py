"""One module for each page, or for a page and its forms."""
