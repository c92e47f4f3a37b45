//! URL lists and sitemaps as users bring them. Shared by the workbench and the command line.
