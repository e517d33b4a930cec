% Keyword counters (122.1b, 613.1f), on boards where something reads that keyword.
%
% In   counters/4, watched/2 (abilities.lp); part/6, tried/3 and form/4 (layers.lp)
% Out  queued/2, reaches/3, hit/6 and does/2 for a part of their own
%      doubt/4 where its timestamp would matter

marked(State,Object,Keyword) :-
    counters(State,Object,Keyword,Number), watched(State,keyword(Keyword)),
    Keyword = ("flying";"first strike";"double strike";"deathtouch";"decayed";"exalted";"haste";
               "hexproof";"indestructible";"lifelink";"menace";"reach";"shadow";"trample";
               "vigilance").

% They go just before layer 6, as if they were its oldest effects.
queued(State,(59,0,0,counters,Keyword)) :- marked(State,Object,Keyword).
does(edit(counters,Keyword,59,plain),add(keyword(Keyword))) :- marked(State,Object,Keyword).
reaches(State,Rank,Object) :- part(State,Rank,59,0,counters,Keyword), marked(State,Object,Keyword).
hit(State,Moment,Rank,Object,Form,edit(counters,Keyword,59,plain)) :-
    part(State,Rank,59,0,counters,Keyword), marked(State,Object,Keyword), tried(State,Moment,Rank),
    form(State,Moment,Object,Form).

% 613.7c: a counter that is newer than a loss of the keyword outlasts it, and no board says which.
doubt(State,Object,keyword(Keyword),counter(Object,Keyword)) :-
    marked(State,Object,Keyword), form(State,now,Object,Form), passes(Form,keyword(Keyword),0).
asked(Form,keyword(Keyword)) :- marked(State,Object,Keyword), form(State,now,Object,Form).
