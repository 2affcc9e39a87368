rome:
  house-copies: "{building} appears {count} times, and the kit allows {copies} in all cities together, with this many players. A bought game may differ."
