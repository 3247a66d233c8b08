"""The code that runs in a backend's interpreter: Python 3.9, the standard library and NumPy.

cellspec is not installed there. boot.py loads this folder as a package of its own, so imports are relative.
"""
