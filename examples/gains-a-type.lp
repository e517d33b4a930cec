% The stone could produce a type that the land could not have made by itself.
holds :- could_produce("stone",Type), not without_replacement("land",Type).
