"""Execute cases on a backend, and manage the environments of real releases."""
