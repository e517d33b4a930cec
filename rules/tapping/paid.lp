% The state that paying a cost leaves, in which the mana ability then resolves (602.2b, 605.3b).
% Its layers are worked out afresh. No state-based action is checked in between (704.3).
%
% In   paid_from(Paid,State,Player)     Paid is State once Player has paid.
%      paid_for(Paid,Object,Ability), given(Paid,Verb,Object), left_with(Paid,Store,Number)
% Out  The facts of a board (docs/facts.md) for Paid, with activating/3 and activated_by/2
%      departed(Paid,Object)            The source, if the cost took it off the battlefield.
%
% The core takes a board's facts as settled, so the rules for those read nothing that it derives,
% and negate only what the caller gives.

#defined paid_from/3. #defined paid_for/3. #defined given/3. #defined left_with/3.

activating(Paid,Object,Ability) :- paid_for(Paid,Object,Ability).
activated_by(Paid,Player) :- paid_from(Paid,State,Player).

% What the cost does to each object (107.5, 107.6)

paid_cost(Paid,Object,Cost) :- paid_for(Paid,Object,Ability), cost(Ability,Cost).
undergoes(Paid,Object,Verb) :- given(Paid,Verb,Object).
undergoes(Paid,Object,Verb) :- paid_cost(Paid,Object,give(Verb,1,filter(self,anything))).
undergoes(Paid,Object,tap) :- paid_for(Paid,Object,Ability), tap_cost(Ability).
undergoes(Paid,Object,untap) :- paid_cost(Paid,Object,untap).

% Zones. Reading 17: the source keeps its place, so that effects and triggers see it as it was.

departed(Paid,Object) :- undergoes(Paid,Object,Verb), leaving(Verb,_), paid_for(Paid,Object,_).
spent(Paid,State,Object,Zone) :-
    paid_from(Paid,State,_), undergoes(Paid,Object,Verb), leaving(Verb,Zone),
    not departed(Paid,Object).
stays(Paid,State,Object) :-
    paid_from(Paid,State,_), state(State,Players,Objects), Object = 1..Objects,
    not spent(Paid,State,Object,_).
emptied(Paid,State,hand,Player) :- paid_cost(Paid,_,discard_hand), paid_from(Paid,State,Player).

card_in(Paid,Object,Zone,Player,Card) :-
    stays(Paid,State,Object), card_in(State,Object,Zone,Player,Card),
    not emptied(Paid,State,Zone,Player).
card_in(Paid,Object,graveyard,Player,Card) :-
    emptied(Paid,State,Zone,Player), card_in(State,Object,Zone,Player,Card).
card_in(Paid,Object,Zone,Player,Card) :-
    spent(Paid,State,Object,Zone), card_in(State,Object,_,Player,Card).
% 400.3: a card goes to its owner's zone. A token is no card, so no ability counts it there.
spent_card(Paid,State,Object,Zone,Player,Card) :-
    spent(Paid,State,Object,Zone), permanent(State,Object,Player,Card), not token_card(Card),
    not status(State,Object,token).
card_in(Paid,Object,Zone,Owner,Card) :-
    spent_card(Paid,State,Object,Zone,_,Card), owner(State,Object,Owner).
card_in(Paid,Object,Zone,Player,Card) :-
    spent_card(Paid,State,Object,Zone,Player,Card), not owner(State,Object,_).
% 614.1a: an effect might send it elsewhere, which matters if the ability counts the cards there.
tap_limit(Paid,diverted) :-
    paid_for(Paid,_,Ability), adds_by(Ability,(graveyard;exile)),
    governs((Card,_),unread(leaving),_,_), permanent(Paid,Object,_,_), copiable(Paid,Object,Form),
    face(Form,Card).

% Status, counters, life and energy

status(Paid,Object,tapped) :- undergoes(Paid,Object,tap).
status(Paid,Object,tapped) :-
    stays(Paid,State,Object), status(State,Object,tapped), not undergoes(Paid,Object,untap).
status(Paid,Object,Status) :-
    stays(Paid,State,Object), status(State,Object,Status), Status != tapped.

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

state(Paid,Players,Objects) :- paid_from(Paid,State,_), state(State,Players,Objects).
commander(Paid,Player,Card) :- paid_from(Paid,State,_), commander(State,Player,Card).
permanent(Paid,Object,Player,Card) :-
    stays(Paid,State,Object), permanent(State,Object,Player,Card).
resolved(Paid,Object,Player,Ability) :-
    stays(Paid,State,Object), resolved(State,Object,Player,Ability).
attached_to(Paid,Object,Host) :- stays(Paid,State,Object), attached_to(State,Object,Host).
targets(Paid,Object,Target) :- stays(Paid,State,Object), targets(State,Object,Target).
chosen(Paid,Object,Choice,Value) :- stays(Paid,State,Object), chosen(State,Object,Choice,Value).
owner(Paid,Object,Player) :- stays(Paid,State,Object), owner(State,Object,Player).
timestamp(Paid,Object,Time) :- stays(Paid,State,Object), timestamp(State,Object,Time).
entered_after(Paid,Object,Effect) :- stays(Paid,State,Object), entered_after(State,Object,Effect).
% 707.2b: a copy stays what it is, even if its original was spent.
masked(Paid,Object) :- stays(Paid,State,Object), masked(State,Object).
copiable(Paid,Object,Form) :- stays(Paid,State,Object), copiable(State,Object,Form).
