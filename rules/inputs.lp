% Everything that the core chapters read. Any of it may be absent. Of a card's facts, a view loads
% only the predicates that its chapters declare like this.

% Cards (docs/facts.md)
#defined card/1. #defined token_card/1. #defined true_name/2. #defined face_of/3.
#defined printed/2. #defined printed_size/3. #defined mana_value/2. #defined cost_symbol/3.
#defined identity/2. #defined open_identity/1. #defined choice/3. #defined copy_exception/2.
#defined ability/2. #defined tap_cost/1. #defined targeted/1. #defined moves_library/1.
#defined adds/2. #defined tap_trigger/4. #defined replaces/5. #defined land_produces/3.
#defined continuous/4. #defined change/3. #defined raises_devotion/2. #defined unmodelled/3.
#defined works_from/2. #defined lasting/1. #defined emblem/1. #defined every_turn/1.
#defined chapter/2. #defined costless/1.

% What is inside the cards' terms (engine/summary.py). It also adds to reads/2 and names_type/2.
#defined fixed/1. #defined personal/1. #defined looks_at/2. #defined tests/2. #defined asks/2.
#defined counts_players/2. #defined changes_player/1. #defined reads_mana/3.
#defined needs_absence/1. #defined refers_to/1. #defined scope_of/2. #defined loosened/2.
#defined picks/2. #defined form_measure/1. #defined types_of/2. #defined supplied/1.
#defined looks_around/1. #defined reads_identity/1. #defined weighs_cost/1.

% Boards (docs/facts.md)
#defined state/3. #defined permanent/4. #defined card_in/5. #defined resolved/4. #defined status/3.
#defined counters/4. #defined size_counter/3. #defined attached_to/3. #defined targets/3.
#defined chosen/4. #defined copy_of/3. #defined owner/3. #defined timestamp/3.
#defined entered_after/3. #defined commander/3. #defined stat/4. #defined large/1.

% The question
#defined label/3. #defined ages_settled/2. #defined numbered/2. #defined exact/1. #defined twin/3.
