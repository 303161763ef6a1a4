"""The computer player. It chooses among the orders that `tactics` lists, by rough figures."""
