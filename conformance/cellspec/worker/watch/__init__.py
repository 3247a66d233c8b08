"""What `compare` puts into a program's own processes: it runs the program, and writes down what happens."""
