"""Opens pictures and PDFs, and finds the result codes in them."""
