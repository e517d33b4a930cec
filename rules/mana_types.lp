% The types of mana, and the basic land types that go with them.
%
% In   wanted_contents(Bag)
% Out  color(Type), mana_type(Type,Bit), basic_land_type(Name,Type)
%      one(Type,Bag)           One mana of that type.
%      contains(Bag,Type)      For each bag that is wanted.
%      names_type(Types,Type)  For a single type. engine/summary.py adds the larger sets.
%
% A Bag is an exact quantity of mana: bag(White,Blue,Black,Red,Green,Colorless).

% 106.1a, 106.1b. The bits let one number stand for a set of types.
color(w;u;b;r;g).
mana_type(w,1;u,2;b,4;r,8;g,16;c,32).

one(w,bag(1,0,0,0,0,0);u,bag(0,1,0,0,0,0);b,bag(0,0,1,0,0,0);
    r,bag(0,0,0,1,0,0);g,bag(0,0,0,0,1,0);c,bag(0,0,0,0,0,1)).

% 305.6
basic_land_type("Plains",w;"Island",u;"Swamp",b;"Mountain",r;"Forest",g).

% clingo's integers wrap at 32 bits. Two numbers within this limit can still be added safely, and
% one past it makes its state too_large/1.
#const limit = 1000000000.

% A single type, as a set of types.
names_type(Type,Type) :- mana_type(Type,Bit).

contains(bag(W,U,B,R,G,C),Type) :-
    wanted_contents(bag(W,U,B,R,G,C)), one(Type,bag(W1,U1,B1,R1,G1,C1)),
    W*W1+U*U1+B*B1+R*R1+G*G1+C*C1 > 0.
