"""A pattern as something to share: an animation, a picture, a table or a web page."""
