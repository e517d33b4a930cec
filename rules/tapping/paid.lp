% The state that paying a cost leaves, in which the mana ability then resolves (602.2b, 605.3b).
% Its layers are worked out afresh. No state-based action is checked in between (704.3).
%
% In   paid_from(Paid,State,Player)  Paid is State once Player has paid for Paid's activating/3.
%      given(Paid,Verb,Object), left_with(Paid,Store,Number)
% Out  The facts of a board (docs/facts.md) for Paid
%      departed(Paid,Object)         The source, if the cost took it off the battlefield.
%
% The core takes a board's facts as settled, so these rules read nothing that it derives, and
% negate only what the caller gives.

#defined paid_from/3. #defined given/3. #defined left_with/3.

paid_cost(Paid,Object,Cost) :-
    paid_from(Paid,State,Player), activating(Paid,Object,Ability), cost(Ability,Cost).

% Zones. Reading 17: the source keeps its place, so that effects and triggers see it as it was.

departed(Paid,Object) :- paid_cost(Paid,Object,give(Verb,1,filter(self,anything))), leaving(Verb,_).
departed(Paid,Object) :- given(Paid,Verb,Object), leaving(Verb,_), tap_source(Paid,Object).

spent(Paid,Object,Zone) :- given(Paid,Verb,Object), leaving(Verb,Zone), not tap_source(Paid,Object).
emptied(Paid,hand,Player) :- paid_cost(Paid,_,discard_hand), paid_from(Paid,State,Player).

permanent(Paid,Object,Player,Card) :-
    paid_from(Paid,State,_), permanent(State,Object,Player,Card), not spent(Paid,Object,_).
card_in(Paid,Object,Zone,Player,Card) :-
    paid_from(Paid,State,_), card_in(State,Object,Zone,Player,Card), not spent(Paid,Object,_),
    not emptied(Paid,Zone,Player).
card_in(Paid,Object,graveyard,Player,Card) :-
    paid_from(Paid,State,_), card_in(State,Object,Zone,Player,Card), emptied(Paid,Zone,Player).
card_in(Paid,Object,Zone,Player,Card) :-
    spent(Paid,Object,Zone), paid_from(Paid,State,_), card_in(State,Object,_,Player,Card).
% 400.3: a card goes to its owner's zone. A token is no card, so no ability counts it there.
spent_permanent(Paid,State,Object,Player,Card) :-
    spent(Paid,Object,Zone), paid_from(Paid,State,_), permanent(State,Object,Player,Card).
spent_token(Paid,Object) :- spent_permanent(Paid,State,Object,_,Card), token_card(Card).
spent_token(Paid,Object) :- spent_permanent(Paid,State,Object,_,_), status(State,Object,token).
spent_in(Paid,Object,nowhere) :- spent_token(Paid,Object).
spent_in(Paid,Object,Zone) :- spent(Paid,Object,Zone), not spent_token(Paid,Object).
card_in(Paid,Object,Zone,Owner,Card) :-
    spent_permanent(Paid,State,Object,_,Card), spent_in(Paid,Object,Zone),
    owner(State,Object,Owner).
card_in(Paid,Object,Zone,Player,Card) :-
    spent_permanent(Paid,State,Object,Player,Card), spent_in(Paid,Object,Zone),
    not owner(State,Object,_).

% Tapping and untapping (107.5, 107.6)

swivels(Paid,Object,tap) :- paid_from(Paid,_,_), activating(Paid,Object,Ability), tap_cost(Ability).
swivels(Paid,Object,untap) :- paid_cost(Paid,Object,untap).
swivels(Paid,Object,Verb) :- paid_cost(Paid,Object,give(Verb,1,filter(self,anything))).
swivels(Paid,Object,Verb) :- given(Paid,Verb,Object).
status(Paid,Object,tapped) :- swivels(Paid,Object,tap).
status(Paid,Object,tapped) :-
    stays(Paid,State,Object), status(State,Object,tapped), not swivels(Paid,Object,untap).
status(Paid,Object,Status) :-
    stays(Paid,State,Object), status(State,Object,Status), Status != tapped.

% Counters, life and energy

counters(Paid,Object,Kind,Number) :-
    left_with(Paid,counters(Object,Kind),Number), Number > 0.
counters(Paid,Object,Kind,Number) :-
    stays(Paid,State,Object), counters(State,Object,Kind,Number),
    not left_with(Paid,counters(Object,Kind),_).
stat(Paid,Player,Name,Number) :- left_with(Paid,stat(Player,Name),Number).
stat(Paid,Player,Name,Number) :-
    paid_from(Paid,State,_), stat(State,Player,Name,Number),
    not left_with(Paid,stat(Player,Name),_).

% Everything else stays as it was.

stays(Paid,State,Object) :-
    paid_from(Paid,State,_), state(State,Players,Objects), Object = 1..Objects,
    not spent(Paid,Object,_).
state(Paid,Players,Objects) :- paid_from(Paid,State,_), state(State,Players,Objects).
commander(Paid,Player,Card) :- paid_from(Paid,State,_), commander(State,Player,Card).
resolved(Paid,Object,Player,Ability) :-
    stays(Paid,State,Object), resolved(State,Object,Player,Ability).
attached_to(Paid,Object,Host) :- stays(Paid,State,Object), attached_to(State,Object,Host).
targets(Paid,Object,Target) :- stays(Paid,State,Object), targets(State,Object,Target).
chosen(Paid,Object,Choice,Value) :- stays(Paid,State,Object), chosen(State,Object,Choice,Value).
owner(Paid,Object,Player) :- stays(Paid,State,Object), owner(State,Object,Player).
timestamp(Paid,Object,Time) :- stays(Paid,State,Object), timestamp(State,Object,Time).
entered_after(Paid,Object,Effect) :- stays(Paid,State,Object), entered_after(State,Object,Effect).
copy_of(Paid,Object,Original) :- stays(Paid,State,Object), copy_of(State,Object,Original).
