"""The studio's requests, as JSON in and JSON out. With no threads and no HTTP, it also runs in a browser."""
