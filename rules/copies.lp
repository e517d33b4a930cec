% Layer 1 (613.2): copies and face-down permanents.
%
% In   permanent/4, card_in/5, copy_of/3, status/3, and the cards' printed/2, copy_exception/2,
%      change/3 and costless/1
% Out  copiable(State,Object,Form)  Its characteristics before layer 2.
%      masked(State,Object)         They are not simply its card's.
%      face(Form,Card)              The card whose text a copiable form has.
%      written(Form,Ability)        An ability in that text.
%      excepted_form(Form,Edit), does(Edit,Change)   A copy's exceptions, as an edit.
%      card/1, printed/2 and printed_size/3 for `face_down`
%
% A Form is a card's name, `face_down`, or changed(Form,Edit). It says nothing of any one board, so
% whatever is worked out about a form serves every board in the grounding.

copiable(State,Object,Card) :- permanent(State,Object,Player,Card), not masked(State,Object).
copiable(State,Object,Card) :- card_in(State,Object,Zone,Player,Card), not masked(State,Object).

masked(State,Object) :- copy_of(State,Object,Original).
masked(State,Object) :- status(State,Object,face_down).

% 708.2a: a nameless 2/2 creature. Layer 1b comes after any copy effect.
copiable(State,Object,face_down) :- status(State,Object,face_down).
card(face_down) :- status(State,Object,face_down).
printed(face_down,type(creature)) :- card(face_down).
printed_size(face_down,2,2) :- card(face_down).

% 707.2, 707.3: a copy takes the copiable values of its original, which may be a copy too.
copied(State,Object,Card) :- copy_of(State,Object,Card), card(Card).
copied(State,Object,Form) :- copy_of(State,Object,Original), copiable(State,Original,Form).
original(State,Object,Form) :- copied(State,Object,Form), not costless(Form).

% 202.3b, 202.3c: a transformed or melded permanent has a mana value but no cost. Its copy has
% neither.
original(State,Object,changed(Card,exception(back_face))) :-
    copied(State,Object,Card), costless(Card).
excepted_form(Form,Edit) :- original(State,Object,changed(Form,Edit)).

copier(State,Object,Card) :-
    copy_of(State,Object,Original), permanent(State,Object,Player,Card),
    not status(State,Object,face_down).
copier(State,Object,Card) :-
    copy_of(State,Object,Original), card_in(State,Object,Zone,Player,Card),
    not status(State,Object,face_down).

copiable(State,Object,Form) :-
    copier(State,Object,Card), original(State,Object,Form), not copy_exception(Card,_).

% 707.9: the exceptions become part of the copiable values.
excepted(State,Object,changed(Form,exception(Card))) :-
    copier(State,Object,Card), original(State,Object,Form), copy_exception(Card,Change).
copiable(State,Object,Form) :- excepted(State,Object,Form).
excepted_form(Form,exception(Card)) :- excepted(State,Object,changed(Form,exception(Card))).
does(exception(Card),Change) :- copy_exception(Card,Change).
% 707.9d: a copy that is given a size does not take the ability that defines one.
does(exception(Card),remove(ability(Ability))) :-
    copy_exception(Card,set_size(_,_)), change(Ability,Clause,define_size(_,_)).

face(Card,Card) :- card(Card).
face(changed(Form,Edit),Card) :- excepted_form(Form,Edit), face(Form,Card).

written(Card,Ability) :- printed(Card,ability(Ability)).
written(changed(Form,Edit),Ability) :- excepted_form(Form,Edit), written(Form,Ability).
written(changed(Form,exception(Card)),Ability) :-
    excepted_form(Form,exception(Card)), copy_exception(Card,add(ability(Ability))).
