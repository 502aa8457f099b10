"""The syntax of `.rules` files and sheets: parser, lossless tree, edits, formatter and diagnostics."""
