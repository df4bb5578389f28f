"""Make files from the page: build a target, estimate its price, download it, and pull from Google Sheets."""
