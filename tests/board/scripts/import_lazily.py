import farkle
from farkle import Rules, seating

print(seating.__name__, Rules().target, hasattr(farkle, "nothing"))
