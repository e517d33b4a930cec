"""From card files to stores of compiled cards."""
