"""The code of the steps of the parser of EDS and DMRS."""
