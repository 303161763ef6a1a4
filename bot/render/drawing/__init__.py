"""What every picture shares. Only the workers import Pillow."""
