"""NUMCNVRT: practise converting numbers from one base to another."""
