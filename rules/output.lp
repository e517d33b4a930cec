% What an answer set shows. Python asks for `numbered` answers, since a number is the quickest
% symbol to read; `manasolver facts` gives each permanent a label/3 instead.

#show.

% The rules see one order of timestamps, and only the board can say that no other would differ.
excused(State,Object,age(Source)) :-
    ages_settled(State,Object), unsettled_by(State,Object,age(Source)).
open_to(State,Object,Cause) :-
    label(State,Object,Id), unsettled_by(State,Object,Cause), not excused(State,Object,Cause).
#show could_produce(State,Id,Type) :
    label(State,Object,Id), could_produce_type(State,Object,Type), not open_to(State,Object,_).
#show unsettled(State,Id,Cause) : label(State,Object,Id), open_to(State,Object,Cause).

#show (First+Object)*64+Bit :
    numbered(State,First), could_produce_type(State,Object,Type), mana_type(Type,Bit).
#show unsettled(State,Object,Cause) : numbered(State,First), unsettled_by(State,Object,Cause).
#show controller(State,Object,Player) :
    numbered(State,First), seized(State,Object), controller(State,Object,Player).
