% Entering the battlefield (614.1c, 614.12), and the X that enters abilities use (107.3m).
%
% In   arriving(Object,X)  It is on the battlefield already, but nothing has been applied to it.
%      said_copy(Original), and the answers of reading.lp
% Out  on_entry(Object)    Something changes how it enters.
%      fresh_x(Object,X)   It is entering or has just entered, and its spell had that X.
%      copied_x(Object,X)  The X of the enters abilities that it has now.
%      entry_x(Object,X), happens/2
%      shown_card(Object,Card)  The card whose text it enters with.

fresh_x(Object,X) :- arriving(Object,X).
fresh_x(Object,X) :- arrived(Object,X).

% 107.3j: an ability that it has by copying another card uses 0. Its own text keeps the spell's X.
shown_card(Object,Card) :- fresh_x(Object,_), copiable(1,Object,Form), face(Form,Card).
uses_copied_x(Object) :- copy_of(1,Object,_), shown_card(Object,Card), x_symbols(Card,_).
entry_x(Object,0) :- uses_copied_x(Object).
entry_x(Object,X) :- fresh_x(Object,X), not uses_copied_x(Object).
copied_x(Object,0) :- fresh_x(Object,_), copy_of(1,Object,_).
copied_x(Object,X) :- fresh_x(Object,X), not copy_of(1,Object,_).
value(at(1,now,Player,Object),x,X) :- wanted_amount(at(1,now,Player,Object),x), copied_x(Object,X).

% Its replacement effects are all applied at once. The one that made it a copy is no longer its own.

run(entry(Ability,Index),view(Ability,Player,Object),Index) :-
    arriving(Object,_), on_entering(Ability), not enters_as_copy(Ability,_),
    instruction(Ability,Index,_,_), controller(1,Object,Player).
exact_run(entry(Ability,Index)) :- run(entry(Ability,Index),_,_).
following(entry(Ability,Index)) :-
    run(entry(Ability,Index),view(_,_,Object),_), may_work(Object,Ability),
    not blocked(entry(Ability,Index)).
hedged(entry(Ability,Index),Cause) :-
    run(entry(Ability,Index),view(_,_,Object),_), blurry(Object,abilities,Cause).
on_entry(Object) :- following(entry(Ability,Index)), run(entry(Ability,Index),view(_,_,Object),_).

gains(Object,Kind,Number,entry(Ability,Index)) :-
    deed(entry(Ability,Index),View,put(Kind,Amount),Object), number(View,Amount,Number).
happens(enter_tapped(Object),"614.1c") :- deed(entry(_,_),_,tap,Object).

copying(Object,Ability) :-
    arriving(Object,_), copy_of(1,Object,_), permanent(1,Object,_,Card), written(Card,Ability),
    enters_as_copy(Ability,_).
gets(Object,Kind,X,Ability) :-
    copying(Object,Ability), instruction(Ability,_,self,put(Kind,x)), arriving(Object,X).
gets(Object,Kind,Amount,Ability) :-
    copying(Object,Ability), instruction(Ability,_,self,put(Kind,Amount)), Amount != x.
gets(Object,Kind,1,Ability) :-
    copying(Object,Ability), copy_counter(Ability,Kind,Type), shown_card(Object,Card),
    printed(Card,type(Type)).
gets_tapped(Object) :- copying(Object,Ability), instruction(Ability,_,self,tap).
entry_unsure(Object,put,unread(Ability,static)) :-
    copying(Object,Ability), instruction(Ability,_,self,might(counters)).

% 614.12: one that enters without its abilities makes none of their choices.
unasked(Object,Card) :-
    arriving(Object,_), shown_card(Object,Card), choice(Card,_,_), not blurry(Object,abilities,_),
    not bears(Object,Ability) : written(Card,Ability).
on_entry(Object) :- unasked(Object,_).
happens(choose_nothing(Object,Card),"614.12") :- unasked(Object,Card).

% 306.5b, 310.4b, 714.3a, and keywords such as modular
printed_counters(Object,Card,Kind,Amount) :-
    arriving(Object,_), shown_card(Object,Card), starts_with(Card,Kind,Amount).
starting_keyword(Object,Keyword) :-
    printed_counters(Object,Card,_,_), printed(Card,keyword(Keyword)),
    Keyword = ("fading";"graft";"modular";"ravenous";"vanishing").
% 614.12: a keyword that it enters without gives it no counters.
due_counters(Object,Kind,Amount) :-
    printed_counters(Object,_,Kind,Amount),
    is(Object,keyword(Keyword)) : starting_keyword(Object,Keyword).
entry_unsure(Object,put,Cause) :-
    starting_keyword(Object,Keyword), may_be(Object,keyword(Keyword),Cause).
gets(Object,Kind,Amount,printed) :- due_counters(Object,Kind,Amount), Amount != x.
gets(Object,Kind,X,printed) :- due_counters(Object,Kind,x), copied_x(Object,X).
entry_unsure(Object,put,starting_counters(Object,Kind)) :- gets(Object,Kind,Amount,_), Amount > a.

% Other permanents' effects. 614.12: its own do not apply to it unless they name it alone.
gets_tapped(Object) :- arriving(Object,_), ruled(Object,enters_tapped,Source,_), Source != Object.
gets(Object,Kind,1,from(Source,Ability)) :-
    arriving(Object,_), ruled(Object,enters_with(Kind),Source,Ability), Source != Object.
entry_unsure(Object,put,Cause) :- arriving(Object,_), may_be_ruled(Object,enters_with(_),Cause).
% 616.1: its own counters could be doubled before these are added.
risked(Object,put,unstated(order)) :-
    gets(Object,Kind,_,from(Source,Ability)), adjusts(Object,Kind,double,_,_),
    gains(Object,Kind,Number,By), Number > 0, By != from(Source,Ability).
entry_unsure(Object,tap,Cause) :- arriving(Object,_), may_be_ruled(Object,enters_tapped,Cause).
entry_unsure(Object,tap,Cause) :- arriving(Object,_), meddled(Object,entering_tapped,Cause).
entry_unsure(Object,put,Cause) :- arriving(Object,_), meddled(Object,entering_counters,Cause).
entry_unsure(Object,(tap;put;exile),Cause) :- arriving(Object,_), meddled(Object,entering,Cause).
happens(doubt(Object,traits,Cause),"") :- entry_unsure(Object,exile,Cause).

on_entry(Object) :- gets(Object,_,_,_).
on_entry(Object) :- gets_tapped(Object).
on_entry(Object) :- entry_unsure(Object,_,_).
placing(entry,Object,Kind,Total,"614.1c") :-
    gains(Object,Kind,_,_),
    Total = #sum { Number,By : gains(Object,Kind,Number,By), 0 < Number < a }.
gains(Object,Kind,Number,By) :- gets(Object,Kind,Number,By).
happens(enter_tapped(Object),"614.1c") :- gets_tapped(Object).
risked(Object,Verb,Cause) :- entry_unsure(Object,Verb,Cause).

% 707.1: what it may copy. A card that has no such ability is taken to copy by some other effect.

copy_of(1,Object,Original) :- do_enter(Object), said_copy(Original).
would_copy(view(Ability,Player,Object),Card,Filter,Original) :-
    becoming(Object), card_in(1,Object,_,Player,Card), written(Card,Ability),
    enters_as_copy(Ability,Filter), said_copy(Original).
% An original that is given by its card's name is taken as stated.
copier_view(View,Filter,Original) :-
    would_copy(View,_,Filter,Original), Filter != unknown, not card(Original).
becoming(Object) :- do_enter(Object).
becoming(Object) :- do_resolve(Object).
wanted_pick(View,Filter) :- copier_view(View,Filter,_).
objection(cannot_copy(Original),"707.1") :-
    copier_view(View,Filter,Original), not picks_out(View,Filter,Original),
    not borderline(View,Filter,Original,_).
hesitation(Cause) :- copier_view(View,Filter,Original), borderline(View,Filter,Original,Cause).

% 614.12, 305.7: it copies nothing if it would enter without that ability.
stripping(Card,Test) :-
    would_copy(_,Card,_,_), change(Ability,Clause,clear(abilities;subtypes(land))),
    continuous(Ability,Clause,filter(battlefield(_),Test),_), standing(1,_,Ability).
asked(Card,Test) :- stripping(Card,Test).
hesitation(unmodelled_rule("614.12")) :- stripping(Card,Test), passes(Card,Test,1).
