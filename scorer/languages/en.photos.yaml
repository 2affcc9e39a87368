photo:
  ask-edge: The city reaches the edge of the photo. Does it go on there?
  ask-hidden: Something lies against the city here, or a card is crooked or unknown. What lies in these cells?
  doubt-hidden: Something hides {cells:places}, or a card there is crooked or unknown.
  ask-glare: Glare hides this part of the city. What lies in these cells?
  doubt-glare: Glare hides {cells:places}.
  ask-unclear: This part of the city is hard to make out. What lies in these cells?
  doubt-unclear: It is hard to make out {cells:places}.
  ask-between-places: A card here lies between two places. What belongs in these cells?
  doubt-between-places: A card lies between two places, among {cells:places}.
  ask-no-build: The deck cannot build the city as it was read. Are these cells right?
  doubt-no-build: The deck cannot build the city as it was read, so one of {cells:places} may be misread.
  ask-left-out: This card lies crooked or apart, and was left out. Does it belong to the city?
  doubt-left-out: A card beside the city lies crooked or apart, and was left out. It may belong at {cells:places}.
  crooked: a card that was left out may belong here
  beside-doubt: it lies beside a part of the city that is unsure
  answer-belongs: Yes, here
  answer-left-out: No, leave it out
  answer-empty: They are all empty
  answer-as-read: They are right as read
