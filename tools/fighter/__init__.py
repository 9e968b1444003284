"""The parts of make_fighter.py. Everything is in metres and degrees, with Y up and the fighter facing +Z."""
