"""Score sheets and the other pages that are not cut up."""
