"""Producer's rules, compiled with Numba. Play, search, training and simulation all run this code.

Cards, singers and moves are numbers here. `taisen.producer.codec` turns them into text, views and events.
"""
