"""What every other package needs: errors, files and text."""
