"""`cards preview`: a page that shows a database's cards, and redraws them when it is saved."""
