"""HORSERAC: race twelve handicapped horses with two dice."""
