//! What a page says about indexing, and where that conflicts with robots.txt.
