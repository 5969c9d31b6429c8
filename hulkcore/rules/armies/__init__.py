"""The Imperial Guard, Tyranids, Harlequins and Eldar: a file for each thing that is new in them."""
