"""The page as static files, with Python and its libraries for the browser."""
