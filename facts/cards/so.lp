% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("So Shiny").
legal("So Shiny").
mana_value("So Shiny",3).
cost_symbol("So Shiny",1,u).
identity("So Shiny",u).
printed("So Shiny",type(enchantment)).
printed("So Shiny",subtype(enchantment,"Aura")).
printed("So Shiny",color(u)).
printed("So Shiny",keyword("enchant")).
printed("So Shiny",ability(("So Shiny",1))).
ability(("So Shiny",1),static).
printed("So Shiny",ability(("So Shiny",2))).
ability(("So Shiny",2),triggered).
printed("So Shiny",ability(("So Shiny",3))).
ability(("So Shiny",3),static).

card("So Tiny").
legal("So Tiny").
mana_value("So Tiny",1).
cost_symbol("So Tiny",1,u).
identity("So Tiny",u).
printed("So Tiny",type(enchantment)).
printed("So Tiny",subtype(enchantment,"Aura")).
printed("So Tiny",color(u)).
printed("So Tiny",keyword("flash")).
printed("So Tiny",keyword("enchant")).
printed("So Tiny",ability(("So Tiny",1))).
ability(("So Tiny",1),static).
printed("So Tiny",ability(("So Tiny",2))).
ability(("So Tiny",2),static).
continuous(("So Tiny",2),1,filter(attached,anything),always).
change(("So Tiny",2),1,boost(-2,0)).
unmodelled(("So Tiny",2),size,filter(attached,anything)).

card("Soar").
legal("Soar").
mana_value("Soar",2).
cost_symbol("Soar",1,u).
identity("Soar",u).
printed("Soar",type(enchantment)).
printed("Soar",subtype(enchantment,"Aura")).
printed("Soar",color(u)).
printed("Soar",keyword("enchant")).
printed("Soar",ability(("Soar",1))).
ability(("Soar",1),static).
printed("Soar",ability(("Soar",2))).
ability(("Soar",2),static).
printed("Soar",ability(("Soar",3))).
ability(("Soar",3),static).
continuous(("Soar",3),1,filter(attached,anything),always).
change(("Soar",3),1,boost(0,1)).
change(("Soar",3),1,add(keyword("flying"))).

card("Soaring Drake").
legal("Soaring Drake").
printed_size("Soaring Drake",2,3).
mana_value("Soaring Drake",3).
cost_symbol("Soaring Drake",1,u).
identity("Soaring Drake",u).
printed("Soaring Drake",type(creature)).
printed("Soaring Drake",subtype(creature,"Drake")).
printed("Soaring Drake",color(u)).
printed("Soaring Drake",keyword("flying")).

card("Soaring Hope").
legal("Soaring Hope").
mana_value("Soaring Hope",5).
cost_symbol("Soaring Hope",1,w).
identity("Soaring Hope",w).
printed("Soaring Hope",type(enchantment)).
printed("Soaring Hope",subtype(enchantment,"Aura")).
printed("Soaring Hope",color(w)).
printed("Soaring Hope",keyword("enchant")).
printed("Soaring Hope",ability(("Soaring Hope",1))).
ability(("Soaring Hope",1),static).
printed("Soaring Hope",ability(("Soaring Hope",2))).
ability(("Soaring Hope",2),triggered).
printed("Soaring Hope",ability(("Soaring Hope",3))).
ability(("Soaring Hope",3),static).
continuous(("Soaring Hope",3),1,filter(attached,anything),always).
change(("Soaring Hope",3),1,add(keyword("flying"))).
printed("Soaring Hope",ability(("Soaring Hope",4))).
ability(("Soaring Hope",4),activated).

card("Soaring Lightbringer").
legal("Soaring Lightbringer").
printed_size("Soaring Lightbringer",4,5).
mana_value("Soaring Lightbringer",5).
cost_symbol("Soaring Lightbringer",1,w).
identity("Soaring Lightbringer",w).
printed("Soaring Lightbringer",type(enchantment)).
printed("Soaring Lightbringer",type(creature)).
printed("Soaring Lightbringer",subtype(creature,"Bird")).
printed("Soaring Lightbringer",subtype(creature,"Glimmer")).
printed("Soaring Lightbringer",color(w)).
printed("Soaring Lightbringer",keyword("flying")).
printed("Soaring Lightbringer",ability(("Soaring Lightbringer",1))).
ability(("Soaring Lightbringer",1),static).
continuous(("Soaring Lightbringer",1),1,filter(except(battlefield(you),self),both(type(enchantment),type(creature))),always).
change(("Soaring Lightbringer",1),1,add(keyword("flying"))).
printed("Soaring Lightbringer",ability(("Soaring Lightbringer",2))).
ability(("Soaring Lightbringer",2),triggered).

card("Soaring Sandwing").
legal("Soaring Sandwing").
printed_size("Soaring Sandwing",3,5).
mana_value("Soaring Sandwing",6).
cost_symbol("Soaring Sandwing",1,w).
cost_symbol("Soaring Sandwing",2,w).
identity("Soaring Sandwing",w).
printed("Soaring Sandwing",type(creature)).
printed("Soaring Sandwing",subtype(creature,"Dinosaur")).
printed("Soaring Sandwing",color(w)).
printed("Soaring Sandwing",keyword("flying")).
printed("Soaring Sandwing",keyword("plainscycling")).
printed("Soaring Sandwing",ability(("Soaring Sandwing",1))).
ability(("Soaring Sandwing",1),triggered).
printed("Soaring Sandwing",ability(("Soaring Sandwing",2))).
ability(("Soaring Sandwing",2),activated).

card("Soaring Seacliff").
legal("Soaring Seacliff").
identity("Soaring Seacliff",u).
printed("Soaring Seacliff",type(land)).
printed("Soaring Seacliff",ability(("Soaring Seacliff",1))).
ability(("Soaring Seacliff",1),static).
printed("Soaring Seacliff",ability(("Soaring Seacliff",2))).
ability(("Soaring Seacliff",2),triggered).
targeted(("Soaring Seacliff",2)).
lasting(("Soaring Seacliff",2)).
continuous(("Soaring Seacliff",2),1,filter(target,anything),always).
change(("Soaring Seacliff",2),1,add(keyword("flying"))).
printed("Soaring Seacliff",ability(("Soaring Seacliff",3))).
ability(("Soaring Seacliff",3),activated).
tap_cost(("Soaring Seacliff",3)).
adds(("Soaring Seacliff",3),mana(u,1)).

card("Soaring Show-Off").
legal("Soaring Show-Off").
printed_size("Soaring Show-Off",2,2).
mana_value("Soaring Show-Off",3).
cost_symbol("Soaring Show-Off",1,u).
identity("Soaring Show-Off",u).
printed("Soaring Show-Off",type(creature)).
printed("Soaring Show-Off",subtype(creature,"Bird")).
printed("Soaring Show-Off",subtype(creature,"Warrior")).
printed("Soaring Show-Off",color(u)).
printed("Soaring Show-Off",keyword("flying")).
printed("Soaring Show-Off",ability(("Soaring Show-Off",1))).
ability(("Soaring Show-Off",1),triggered).

card("Soaring Stoneglider").
printed_size("Soaring Stoneglider",4,3).
mana_value("Soaring Stoneglider",3).
cost_symbol("Soaring Stoneglider",1,w).
identity("Soaring Stoneglider",w).
printed("Soaring Stoneglider",type(creature)).
printed("Soaring Stoneglider",subtype(creature,"Elephant")).
printed("Soaring Stoneglider",subtype(creature,"Cleric")).
printed("Soaring Stoneglider",color(w)).
printed("Soaring Stoneglider",keyword("flying")).
printed("Soaring Stoneglider",keyword("vigilance")).
printed("Soaring Stoneglider",ability(("Soaring Stoneglider",1))).
ability(("Soaring Stoneglider",1),static).

card("Soaring Thought-Thief").
legal("Soaring Thought-Thief").
printed_size("Soaring Thought-Thief",1,3).
mana_value("Soaring Thought-Thief",2).
cost_symbol("Soaring Thought-Thief",1,u).
cost_symbol("Soaring Thought-Thief",2,b).
identity("Soaring Thought-Thief",u).
identity("Soaring Thought-Thief",b).
printed("Soaring Thought-Thief",type(creature)).
printed("Soaring Thought-Thief",subtype(creature,"Human")).
printed("Soaring Thought-Thief",subtype(creature,"Rogue")).
printed("Soaring Thought-Thief",color(u)).
printed("Soaring Thought-Thief",color(b)).
printed("Soaring Thought-Thief",keyword("flash")).
printed("Soaring Thought-Thief",keyword("flying")).
printed("Soaring Thought-Thief",ability(("Soaring Thought-Thief",1))).
ability(("Soaring Thought-Thief",1),static).
unmodelled(("Soaring Thought-Thief",1),size,filter(battlefield(you),subtype(creature,"Rogue"))).
printed("Soaring Thought-Thief",ability(("Soaring Thought-Thief",2))).
ability(("Soaring Thought-Thief",2),triggered).

card("Social Climber").
legal("Social Climber").
printed_size("Social Climber",3,2).
mana_value("Social Climber",3).
cost_symbol("Social Climber",1,g).
identity("Social Climber",g).
printed("Social Climber",type(creature)).
printed("Social Climber",subtype(creature,"Human")).
printed("Social Climber",subtype(creature,"Druid")).
printed("Social Climber",color(g)).
printed("Social Climber",ability(("Social Climber",1))).
ability(("Social Climber",1),triggered).

card("Social Snub").
mana_value("Social Snub",3).
cost_symbol("Social Snub",1,w).
cost_symbol("Social Snub",2,b).
identity("Social Snub",w).
identity("Social Snub",b).
printed("Social Snub",type(sorcery)).
printed("Social Snub",color(w)).
printed("Social Snub",color(b)).
printed("Social Snub",ability(("Social Snub",1))).
ability(("Social Snub",1),triggered).
printed("Social Snub",ability(("Social Snub",2))).
ability(("Social Snub",2),spell).

card("Socketed Sprocketer").
printed_size("Socketed Sprocketer",1,1).
mana_value("Socketed Sprocketer",1).
cost_symbol("Socketed Sprocketer",1,u).
identity("Socketed Sprocketer",u).
printed("Socketed Sprocketer",type(artifact)).
printed("Socketed Sprocketer",type(creature)).
printed("Socketed Sprocketer",subtype(creature,"Cyborg")).
printed("Socketed Sprocketer",subtype(creature,"Knight")).
printed("Socketed Sprocketer",color(u)).
printed("Socketed Sprocketer",ability(("Socketed Sprocketer",1))).
ability(("Socketed Sprocketer",1),activated).
tap_cost(("Socketed Sprocketer",1)).
printed("Socketed Sprocketer",ability(("Socketed Sprocketer",2))).
ability(("Socketed Sprocketer",2),static).
printed("Socketed Sprocketer",ability(("Socketed Sprocketer",3))).
ability(("Socketed Sprocketer",3),activated).

card("Sodden Verdure").
identity("Sodden Verdure",u).
identity("Sodden Verdure",g).
printed("Sodden Verdure",type(land)).
printed("Sodden Verdure",subtype(land,"Forest")).
printed("Sodden Verdure",subtype(land,"Island")).
printed("Sodden Verdure",ability(("Sodden Verdure",1))).
ability(("Sodden Verdure",1),static).

card("Soilshaper").
legal("Soilshaper").
printed_size("Soilshaper",1,1).
mana_value("Soilshaper",2).
cost_symbol("Soilshaper",1,g).
identity("Soilshaper",g).
printed("Soilshaper",type(creature)).
printed("Soilshaper",subtype(creature,"Spirit")).
printed("Soilshaper",color(g)).
printed("Soilshaper",ability(("Soilshaper",1))).
ability(("Soilshaper",1),triggered).
targeted(("Soilshaper",1)).
lasting(("Soilshaper",1)).
continuous(("Soilshaper",1),1,filter(target,anything),always).
change(("Soilshaper",1),1,add(type(creature))).
change(("Soilshaper",1),1,set_size(3,3)).

card("Sojourner's Companion").
legal("Sojourner's Companion").
printed_size("Sojourner's Companion",4,4).
mana_value("Sojourner's Companion",7).
printed("Sojourner's Companion",type(artifact)).
printed("Sojourner's Companion",type(creature)).
printed("Sojourner's Companion",subtype(creature,"Salamander")).
printed("Sojourner's Companion",keyword("affinity")).
printed("Sojourner's Companion",keyword("artifact landcycling")).
printed("Sojourner's Companion",ability(("Sojourner's Companion",1))).
ability(("Sojourner's Companion",1),activated).

card("Sojourner's Enforcermite").
printed_size("Sojourner's Enforcermite",6,6).
mana_value("Sojourner's Enforcermite",6).
printed("Sojourner's Enforcermite",type(artifact)).
printed("Sojourner's Enforcermite",type(creature)).
printed("Sojourner's Enforcermite",subtype(creature,"Frog")).
printed("Sojourner's Enforcermite",subtype(creature,"Myr")).
printed("Sojourner's Enforcermite",subtype(creature,"Salamander")).
printed("Sojourner's Enforcermite",keyword("affinity")).
printed("Sojourner's Enforcermite",keyword("affinitycycling")).
printed("Sojourner's Enforcermite",ability(("Sojourner's Enforcermite",1))).
ability(("Sojourner's Enforcermite",1),activated).

card("Sokenzan").
printed("Sokenzan",type(plane)).
printed("Sokenzan",subtype(plane,"Kamigawa")).
printed("Sokenzan",ability(("Sokenzan",1))).
ability(("Sokenzan",1),static).
continuous(("Sokenzan",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Sokenzan",1),1,boost(1,1)).
change(("Sokenzan",1),1,add(keyword("haste"))).
printed("Sokenzan",ability(("Sokenzan",2))).
ability(("Sokenzan",2),triggered).

card("Sokenzan Bruiser").
legal("Sokenzan Bruiser").
printed_size("Sokenzan Bruiser",3,3).
mana_value("Sokenzan Bruiser",5).
cost_symbol("Sokenzan Bruiser",1,r).
identity("Sokenzan Bruiser",r).
printed("Sokenzan Bruiser",type(creature)).
printed("Sokenzan Bruiser",subtype(creature,"Ogre")).
printed("Sokenzan Bruiser",subtype(creature,"Warrior")).
printed("Sokenzan Bruiser",color(r)).
printed("Sokenzan Bruiser",keyword("mountainwalk")).

card("Sokenzan, Crucible of Defiance").
legal("Sokenzan, Crucible of Defiance").
identity("Sokenzan, Crucible of Defiance",r).
printed("Sokenzan, Crucible of Defiance",supertype(legendary)).
printed("Sokenzan, Crucible of Defiance",type(land)).
printed("Sokenzan, Crucible of Defiance",ability(("Sokenzan, Crucible of Defiance",1))).
ability(("Sokenzan, Crucible of Defiance",1),activated).
tap_cost(("Sokenzan, Crucible of Defiance",1)).
adds(("Sokenzan, Crucible of Defiance",1),mana(r,1)).
printed("Sokenzan, Crucible of Defiance",ability(("Sokenzan, Crucible of Defiance",2))).
ability(("Sokenzan, Crucible of Defiance",2),activated).
lasting(("Sokenzan, Crucible of Defiance",2)).
continuous(("Sokenzan, Crucible of Defiance",2),1,filter(target,anything),always).
change(("Sokenzan, Crucible of Defiance",2),1,add(keyword("haste"))).

card("Sokenzan Renegade").
legal("Sokenzan Renegade").
printed_size("Sokenzan Renegade",3,3).
mana_value("Sokenzan Renegade",3).
cost_symbol("Sokenzan Renegade",1,r).
identity("Sokenzan Renegade",r).
printed("Sokenzan Renegade",type(creature)).
printed("Sokenzan Renegade",subtype(creature,"Ogre")).
printed("Sokenzan Renegade",subtype(creature,"Samurai")).
printed("Sokenzan Renegade",subtype(creature,"Mercenary")).
printed("Sokenzan Renegade",color(r)).
printed("Sokenzan Renegade",keyword("bushido")).
printed("Sokenzan Renegade",ability(("Sokenzan Renegade",1))).
ability(("Sokenzan Renegade",1),triggered).
lasting(("Sokenzan Renegade",1)).
unmodelled(("Sokenzan Renegade",1),control,filter(target,anything)).

card("Sokenzan Smelter").
legal("Sokenzan Smelter").
printed_size("Sokenzan Smelter",2,2).
mana_value("Sokenzan Smelter",2).
cost_symbol("Sokenzan Smelter",1,r).
identity("Sokenzan Smelter",r).
printed("Sokenzan Smelter",type(creature)).
printed("Sokenzan Smelter",subtype(creature,"Goblin")).
printed("Sokenzan Smelter",subtype(creature,"Artificer")).
printed("Sokenzan Smelter",color(r)).
printed("Sokenzan Smelter",ability(("Sokenzan Smelter",1))).
ability(("Sokenzan Smelter",1),triggered).

card("Sokenzan Spellblade").
legal("Sokenzan Spellblade").
printed_size("Sokenzan Spellblade",2,3).
mana_value("Sokenzan Spellblade",5).
cost_symbol("Sokenzan Spellblade",1,r).
identity("Sokenzan Spellblade",r).
printed("Sokenzan Spellblade",type(creature)).
printed("Sokenzan Spellblade",subtype(creature,"Ogre")).
printed("Sokenzan Spellblade",subtype(creature,"Samurai")).
printed("Sokenzan Spellblade",subtype(creature,"Shaman")).
printed("Sokenzan Spellblade",color(r)).
printed("Sokenzan Spellblade",keyword("bushido")).
printed("Sokenzan Spellblade",ability(("Sokenzan Spellblade",1))).
ability(("Sokenzan Spellblade",1),activated).
lasting(("Sokenzan Spellblade",1)).
on_source(("Sokenzan Spellblade",1)).
unmodelled(("Sokenzan Spellblade",1),size,filter(target,anything)).

card("Sokka and Suki").
printed_size("Sokka and Suki",3,3).
mana_value("Sokka and Suki",3).
cost_symbol("Sokka and Suki",1,u).
cost_symbol("Sokka and Suki",2,r).
cost_symbol("Sokka and Suki",3,w).
identity("Sokka and Suki",w).
identity("Sokka and Suki",u).
identity("Sokka and Suki",r).
printed("Sokka and Suki",supertype(legendary)).
printed("Sokka and Suki",type(creature)).
printed("Sokka and Suki",subtype(creature,"Human")).
printed("Sokka and Suki",subtype(creature,"Warrior")).
printed("Sokka and Suki",subtype(creature,"Ally")).
printed("Sokka and Suki",color(w)).
printed("Sokka and Suki",color(u)).
printed("Sokka and Suki",color(r)).
printed("Sokka and Suki",ability(("Sokka and Suki",1))).
ability(("Sokka and Suki",1),triggered).
targeted(("Sokka and Suki",1)).
printed("Sokka and Suki",ability(("Sokka and Suki",2))).
ability(("Sokka and Suki",2),triggered).

card("Sokka, Bold Boomeranger").
printed_size("Sokka, Bold Boomeranger",1,1).
mana_value("Sokka, Bold Boomeranger",2).
cost_symbol("Sokka, Bold Boomeranger",1,u).
cost_symbol("Sokka, Bold Boomeranger",2,r).
identity("Sokka, Bold Boomeranger",u).
identity("Sokka, Bold Boomeranger",r).
printed("Sokka, Bold Boomeranger",supertype(legendary)).
printed("Sokka, Bold Boomeranger",type(creature)).
printed("Sokka, Bold Boomeranger",subtype(creature,"Human")).
printed("Sokka, Bold Boomeranger",subtype(creature,"Warrior")).
printed("Sokka, Bold Boomeranger",subtype(creature,"Ally")).
printed("Sokka, Bold Boomeranger",color(u)).
printed("Sokka, Bold Boomeranger",color(r)).
printed("Sokka, Bold Boomeranger",ability(("Sokka, Bold Boomeranger",1))).
ability(("Sokka, Bold Boomeranger",1),triggered).
printed("Sokka, Bold Boomeranger",ability(("Sokka, Bold Boomeranger",2))).
ability(("Sokka, Bold Boomeranger",2),triggered).

card("Sokka, Lateral Strategist").
printed_size("Sokka, Lateral Strategist",2,4).
mana_value("Sokka, Lateral Strategist",3).
cost_symbol("Sokka, Lateral Strategist",1,w).
cost_symbol("Sokka, Lateral Strategist",1,u).
cost_symbol("Sokka, Lateral Strategist",2,w).
cost_symbol("Sokka, Lateral Strategist",2,u).
identity("Sokka, Lateral Strategist",w).
identity("Sokka, Lateral Strategist",u).
printed("Sokka, Lateral Strategist",supertype(legendary)).
printed("Sokka, Lateral Strategist",type(creature)).
printed("Sokka, Lateral Strategist",subtype(creature,"Human")).
printed("Sokka, Lateral Strategist",subtype(creature,"Warrior")).
printed("Sokka, Lateral Strategist",subtype(creature,"Ally")).
printed("Sokka, Lateral Strategist",color(w)).
printed("Sokka, Lateral Strategist",color(u)).
printed("Sokka, Lateral Strategist",keyword("vigilance")).
printed("Sokka, Lateral Strategist",ability(("Sokka, Lateral Strategist",1))).
ability(("Sokka, Lateral Strategist",1),triggered).

card("Sokka, Swordmaster").
printed_size("Sokka, Swordmaster",3,3).
mana_value("Sokka, Swordmaster",3).
cost_symbol("Sokka, Swordmaster",1,w).
identity("Sokka, Swordmaster",w).
printed("Sokka, Swordmaster",supertype(legendary)).
printed("Sokka, Swordmaster",type(creature)).
printed("Sokka, Swordmaster",subtype(creature,"Human")).
printed("Sokka, Swordmaster",subtype(creature,"Warrior")).
printed("Sokka, Swordmaster",subtype(creature,"Ally")).
printed("Sokka, Swordmaster",color(w)).
printed("Sokka, Swordmaster",keyword("vigilance")).
printed("Sokka, Swordmaster",ability(("Sokka, Swordmaster",1))).
ability(("Sokka, Swordmaster",1),static).
printed("Sokka, Swordmaster",ability(("Sokka, Swordmaster",2))).
ability(("Sokka, Swordmaster",2),triggered).
targeted(("Sokka, Swordmaster",2)).

card("Sokka, Tenacious Tactician").
printed_size("Sokka, Tenacious Tactician",3,3).
mana_value("Sokka, Tenacious Tactician",4).
cost_symbol("Sokka, Tenacious Tactician",1,u).
cost_symbol("Sokka, Tenacious Tactician",2,r).
cost_symbol("Sokka, Tenacious Tactician",3,w).
identity("Sokka, Tenacious Tactician",w).
identity("Sokka, Tenacious Tactician",u).
identity("Sokka, Tenacious Tactician",r).
printed("Sokka, Tenacious Tactician",supertype(legendary)).
printed("Sokka, Tenacious Tactician",type(creature)).
printed("Sokka, Tenacious Tactician",subtype(creature,"Human")).
printed("Sokka, Tenacious Tactician",subtype(creature,"Warrior")).
printed("Sokka, Tenacious Tactician",subtype(creature,"Ally")).
printed("Sokka, Tenacious Tactician",color(w)).
printed("Sokka, Tenacious Tactician",color(u)).
printed("Sokka, Tenacious Tactician",color(r)).
printed("Sokka, Tenacious Tactician",keyword("menace")).
printed("Sokka, Tenacious Tactician",keyword("prowess")).
printed("Sokka, Tenacious Tactician",ability(("Sokka, Tenacious Tactician",1))).
ability(("Sokka, Tenacious Tactician",1),static).
continuous(("Sokka, Tenacious Tactician",1),1,filter(except(battlefield(you),self),subtype(creature,"Ally")),always).
change(("Sokka, Tenacious Tactician",1),1,add(keyword("menace"))).
change(("Sokka, Tenacious Tactician",1),1,add(keyword("prowess"))).
printed("Sokka, Tenacious Tactician",ability(("Sokka, Tenacious Tactician",2))).
ability(("Sokka, Tenacious Tactician",2),triggered).

card("Sokka, Wolf Cove's Protector").
printed_size("Sokka, Wolf Cove's Protector",3,3).
mana_value("Sokka, Wolf Cove's Protector",3).
cost_symbol("Sokka, Wolf Cove's Protector",1,w).
identity("Sokka, Wolf Cove's Protector",w).
printed("Sokka, Wolf Cove's Protector",supertype(legendary)).
printed("Sokka, Wolf Cove's Protector",type(creature)).
printed("Sokka, Wolf Cove's Protector",subtype(creature,"Human")).
printed("Sokka, Wolf Cove's Protector",subtype(creature,"Warrior")).
printed("Sokka, Wolf Cove's Protector",subtype(creature,"Ally")).
printed("Sokka, Wolf Cove's Protector",color(w)).
printed("Sokka, Wolf Cove's Protector",keyword("vigilance")).

card("Sokka's Charge").
mana_value("Sokka's Charge",4).
cost_symbol("Sokka's Charge",1,w).
identity("Sokka's Charge",w).
printed("Sokka's Charge",type(enchantment)).
printed("Sokka's Charge",color(w)).
printed("Sokka's Charge",ability(("Sokka's Charge",1))).
ability(("Sokka's Charge",1),static).
continuous(("Sokka's Charge",1),1,filter(battlefield(you),subtype(creature,"Ally")),your_turn).
change(("Sokka's Charge",1),1,add(keyword("double strike"))).
change(("Sokka's Charge",1),1,add(keyword("lifelink"))).

card("Sokka's Haiku").
mana_value("Sokka's Haiku",5).
cost_symbol("Sokka's Haiku",1,u).
cost_symbol("Sokka's Haiku",2,u).
identity("Sokka's Haiku",u).
printed("Sokka's Haiku",type(instant)).
printed("Sokka's Haiku",subtype(instant,"Lesson")).
printed("Sokka's Haiku",color(u)).
printed("Sokka's Haiku",ability(("Sokka's Haiku",1))).
ability(("Sokka's Haiku",1),spell).
targeted(("Sokka's Haiku",1)).

card("Sokka's Sword Training").
mana_value("Sokka's Sword Training",2).
cost_symbol("Sokka's Sword Training",1,w).
identity("Sokka's Sword Training",w).
printed("Sokka's Sword Training",type(instant)).
printed("Sokka's Sword Training",subtype(instant,"Lesson")).
printed("Sokka's Sword Training",color(w)).
printed("Sokka's Sword Training",ability(("Sokka's Sword Training",1))).
ability(("Sokka's Sword Training",1),spell).
targeted(("Sokka's Sword Training",1)).
lasting(("Sokka's Sword Training",1)).
unmodelled(("Sokka's Sword Training",1),size,filter(target,anything)).

card("Sokrates, Athenian Teacher").
legal("Sokrates, Athenian Teacher").
printed_size("Sokrates, Athenian Teacher",0,4).
mana_value("Sokrates, Athenian Teacher",3).
cost_symbol("Sokrates, Athenian Teacher",1,w).
cost_symbol("Sokrates, Athenian Teacher",2,u).
identity("Sokrates, Athenian Teacher",w).
identity("Sokrates, Athenian Teacher",u).
printed("Sokrates, Athenian Teacher",supertype(legendary)).
printed("Sokrates, Athenian Teacher",type(creature)).
printed("Sokrates, Athenian Teacher",subtype(creature,"Human")).
printed("Sokrates, Athenian Teacher",subtype(creature,"Advisor")).
printed("Sokrates, Athenian Teacher",color(w)).
printed("Sokrates, Athenian Teacher",color(u)).
printed("Sokrates, Athenian Teacher",keyword("defender")).
printed("Sokrates, Athenian Teacher",ability(("Sokrates, Athenian Teacher",1))).
ability(("Sokrates, Athenian Teacher",1),static).
continuous(("Sokrates, Athenian Teacher",1),1,filter(self,anything),exists(filter(except(self,tapped),anything))).
change(("Sokrates, Athenian Teacher",1),1,add(keyword("hexproof"))).
printed("Sokrates, Athenian Teacher",ability(("Sokrates, Athenian Teacher",2))).
ability(("Sokrates, Athenian Teacher",2),activated).
tap_cost(("Sokrates, Athenian Teacher",2)).
targeted(("Sokrates, Athenian Teacher",2)).
lasting(("Sokrates, Athenian Teacher",2)).
ability(("Sokrates, Athenian Teacher",3),static).
continuous(("Sokrates, Athenian Teacher",2),1,filter(target,anything),always).
change(("Sokrates, Athenian Teacher",2),1,add(ability(("Sokrates, Athenian Teacher",3)))).

card("Sol, Advocate Eternal").
printed_size("Sol, Advocate Eternal",4,4).
mana_value("Sol, Advocate Eternal",4).
cost_symbol("Sol, Advocate Eternal",1,g).
cost_symbol("Sol, Advocate Eternal",2,w).
cost_symbol("Sol, Advocate Eternal",3,u).
cost_symbol("Sol, Advocate Eternal",4,b).
identity("Sol, Advocate Eternal",w).
identity("Sol, Advocate Eternal",u).
identity("Sol, Advocate Eternal",b).
identity("Sol, Advocate Eternal",g).
printed("Sol, Advocate Eternal",supertype(legendary)).
printed("Sol, Advocate Eternal",type(creature)).
printed("Sol, Advocate Eternal",subtype(creature,"Dragon")).
printed("Sol, Advocate Eternal",subtype(creature,"Angel")).
printed("Sol, Advocate Eternal",color(w)).
printed("Sol, Advocate Eternal",color(u)).
printed("Sol, Advocate Eternal",color(b)).
printed("Sol, Advocate Eternal",color(g)).
printed("Sol, Advocate Eternal",keyword("flying")).
printed("Sol, Advocate Eternal",keyword("vigilance")).
printed("Sol, Advocate Eternal",ability(("Sol, Advocate Eternal",1))).
ability(("Sol, Advocate Eternal",1),static).
unmodelled(("Sol, Advocate Eternal",1),supertype(legendary),filter(battlefield(everyone),anything)).
printed("Sol, Advocate Eternal",ability(("Sol, Advocate Eternal",2))).
ability(("Sol, Advocate Eternal",2),triggered).

card("Sol Grail").
legal("Sol Grail").
mana_value("Sol Grail",3).
printed("Sol Grail",type(artifact)).
choice("Sol Grail",color,colors).
printed("Sol Grail",ability(("Sol Grail",1))).
ability(("Sol Grail",1),static).
printed("Sol Grail",ability(("Sol Grail",2))).
ability(("Sol Grail",2),activated).
tap_cost(("Sol Grail",2)).
adds(("Sol Grail",2),mana(chosen(color),1)).

card("Sol Ring").
legal("Sol Ring").
mana_value("Sol Ring",1).
printed("Sol Ring",type(artifact)).
printed("Sol Ring",ability(("Sol Ring",1))).
ability(("Sol Ring",1),activated).
tap_cost(("Sol Ring",1)).
adds(("Sol Ring",1),mana(c,2)).

card("Sol Talisman").
legal("Sol Talisman").
printed("Sol Talisman",type(artifact)).
printed("Sol Talisman",keyword("suspend")).
printed("Sol Talisman",ability(("Sol Talisman",1))).
ability(("Sol Talisman",1),activated).
tap_cost(("Sol Talisman",1)).
adds(("Sol Talisman",1),mana(c,2)).

card("Solaflora, Intergalactic Icon").
printed_size("Solaflora, Intergalactic Icon",3,3).
mana_value("Solaflora, Intergalactic Icon",5).
cost_symbol("Solaflora, Intergalactic Icon",1,w).
cost_symbol("Solaflora, Intergalactic Icon",2,w).
identity("Solaflora, Intergalactic Icon",w).
printed("Solaflora, Intergalactic Icon",supertype(legendary)).
printed("Solaflora, Intergalactic Icon",type(creature)).
printed("Solaflora, Intergalactic Icon",subtype(creature,"Human")).
printed("Solaflora, Intergalactic Icon",subtype(creature,"Guest")).
printed("Solaflora, Intergalactic Icon",color(w)).
printed("Solaflora, Intergalactic Icon",ability(("Solaflora, Intergalactic Icon",1))).
ability(("Solaflora, Intergalactic Icon",1),static).
unmodelled(("Solaflora, Intergalactic Icon",1),subtypes(enchantment),filter(battlefield(everyone),anything)).
unmodelled(("Solaflora, Intergalactic Icon",1),subtypes(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Solaflora, Intergalactic Icon",1),types,filter(battlefield(everyone),anything)).
printed("Solaflora, Intergalactic Icon",ability(("Solaflora, Intergalactic Icon",2))).
ability(("Solaflora, Intergalactic Icon",2),static).

card("Solar Array").
legal("Solar Array").
mana_value("Solar Array",3).
printed("Solar Array",type(artifact)).
printed("Solar Array",ability(("Solar Array",1))).
ability(("Solar Array",1),activated).
tap_cost(("Solar Array",1)).
adds(("Solar Array",1),mana(any_color,1)).
lasting(("Solar Array",1)).
continuous(("Solar Array",1),1,filter(target,anything),always).
change(("Solar Array",1),1,add(keyword("sunburst"))).

card("Solar Blast").
legal("Solar Blast").
mana_value("Solar Blast",4).
cost_symbol("Solar Blast",1,r).
identity("Solar Blast",r).
printed("Solar Blast",type(instant)).
printed("Solar Blast",color(r)).
printed("Solar Blast",keyword("cycling")).
printed("Solar Blast",ability(("Solar Blast",1))).
ability(("Solar Blast",1),spell).
targeted(("Solar Blast",1)).
printed("Solar Blast",ability(("Solar Blast",2))).
ability(("Solar Blast",2),activated).
printed("Solar Blast",ability(("Solar Blast",3))).
ability(("Solar Blast",3),triggered).
targeted(("Solar Blast",3)).

card("Solar Blaze").
legal("Solar Blaze").
mana_value("Solar Blaze",4).
cost_symbol("Solar Blaze",1,r).
cost_symbol("Solar Blaze",2,w).
identity("Solar Blaze",w).
identity("Solar Blaze",r).
printed("Solar Blaze",type(sorcery)).
printed("Solar Blaze",color(w)).
printed("Solar Blaze",color(r)).
printed("Solar Blaze",ability(("Solar Blaze",1))).
ability(("Solar Blaze",1),spell).

card("Solar Tide").
legal("Solar Tide").
mana_value("Solar Tide",6).
cost_symbol("Solar Tide",1,w).
cost_symbol("Solar Tide",2,w).
identity("Solar Tide",w).
printed("Solar Tide",type(sorcery)).
printed("Solar Tide",color(w)).
printed("Solar Tide",keyword("entwine")).
printed("Solar Tide",ability(("Solar Tide",1))).
ability(("Solar Tide",1),spell).

card("Solar Transformer").
legal("Solar Transformer").
mana_value("Solar Transformer",2).
printed("Solar Transformer",type(artifact)).
printed("Solar Transformer",ability(("Solar Transformer",1))).
ability(("Solar Transformer",1),static).
printed("Solar Transformer",ability(("Solar Transformer",2))).
ability(("Solar Transformer",2),triggered).
printed("Solar Transformer",ability(("Solar Transformer",3))).
ability(("Solar Transformer",3),activated).
tap_cost(("Solar Transformer",3)).
adds(("Solar Transformer",3),mana(c,1)).
printed("Solar Transformer",ability(("Solar Transformer",4))).
ability(("Solar Transformer",4),activated).
tap_cost(("Solar Transformer",4)).
adds(("Solar Transformer",4),mana(any_color,1)).

card("Solarion").
legal("Solarion").
printed_size("Solarion",0,0).
mana_value("Solarion",7).
printed("Solarion",type(artifact)).
printed("Solarion",type(creature)).
printed("Solarion",subtype(creature,"Construct")).
printed("Solarion",keyword("sunburst")).
printed("Solarion",ability(("Solarion",1))).
ability(("Solarion",1),activated).
tap_cost(("Solarion",1)).

card("Sold Out").
mana_value("Sold Out",4).
cost_symbol("Sold Out",1,b).
identity("Sold Out",b).
printed("Sold Out",type(instant)).
printed("Sold Out",color(b)).
printed("Sold Out",ability(("Sold Out",1))).
ability(("Sold Out",1),spell).
targeted(("Sold Out",1)).

card("Soldevi Adnate").
legal("Soldevi Adnate").
printed_size("Soldevi Adnate",1,2).
mana_value("Soldevi Adnate",2).
cost_symbol("Soldevi Adnate",1,b).
identity("Soldevi Adnate",b).
printed("Soldevi Adnate",type(creature)).
printed("Soldevi Adnate",subtype(creature,"Human")).
printed("Soldevi Adnate",subtype(creature,"Cleric")).
printed("Soldevi Adnate",color(b)).
printed("Soldevi Adnate",ability(("Soldevi Adnate",1))).
ability(("Soldevi Adnate",1),activated).
tap_cost(("Soldevi Adnate",1)).
adds(("Soldevi Adnate",1),mana(b,paid(one_of(mana_value,filter(battlefield(you),either(both(both(color(b),type(artifact)),type(creature)),both(type(artifact),type(creature)))))))).

card("Soldevi Digger").
legal("Soldevi Digger").
mana_value("Soldevi Digger",2).
printed("Soldevi Digger",type(artifact)).
printed("Soldevi Digger",ability(("Soldevi Digger",1))).
ability(("Soldevi Digger",1),activated).

card("Soldevi Excavations").
legal("Soldevi Excavations").
identity("Soldevi Excavations",u).
printed("Soldevi Excavations",type(land)).
printed("Soldevi Excavations",ability(("Soldevi Excavations",1))).
ability(("Soldevi Excavations",1),static).
printed("Soldevi Excavations",ability(("Soldevi Excavations",2))).
ability(("Soldevi Excavations",2),activated).
tap_cost(("Soldevi Excavations",2)).
adds(("Soldevi Excavations",2),plus(mana(c,1),mana(u,1))).
printed("Soldevi Excavations",ability(("Soldevi Excavations",3))).
ability(("Soldevi Excavations",3),activated).
tap_cost(("Soldevi Excavations",3)).

card("Soldevi Golem").
legal("Soldevi Golem").
printed_size("Soldevi Golem",5,3).
mana_value("Soldevi Golem",4).
printed("Soldevi Golem",type(artifact)).
printed("Soldevi Golem",type(creature)).
printed("Soldevi Golem",subtype(creature,"Golem")).
printed("Soldevi Golem",ability(("Soldevi Golem",1))).
ability(("Soldevi Golem",1),static).
printed("Soldevi Golem",ability(("Soldevi Golem",2))).
ability(("Soldevi Golem",2),triggered).
targeted(("Soldevi Golem",2)).

card("Soldevi Heretic").
legal("Soldevi Heretic").
printed_size("Soldevi Heretic",2,2).
mana_value("Soldevi Heretic",3).
cost_symbol("Soldevi Heretic",1,u).
identity("Soldevi Heretic",w).
identity("Soldevi Heretic",u).
printed("Soldevi Heretic",type(creature)).
printed("Soldevi Heretic",subtype(creature,"Human")).
printed("Soldevi Heretic",subtype(creature,"Cleric")).
printed("Soldevi Heretic",color(u)).
printed("Soldevi Heretic",ability(("Soldevi Heretic",1))).
ability(("Soldevi Heretic",1),activated).
tap_cost(("Soldevi Heretic",1)).
targeted(("Soldevi Heretic",1)).

card("Soldevi Machinist").
legal("Soldevi Machinist").
printed_size("Soldevi Machinist",1,1).
mana_value("Soldevi Machinist",2).
cost_symbol("Soldevi Machinist",1,u).
identity("Soldevi Machinist",u).
printed("Soldevi Machinist",type(creature)).
printed("Soldevi Machinist",subtype(creature,"Human")).
printed("Soldevi Machinist",subtype(creature,"Wizard")).
printed("Soldevi Machinist",subtype(creature,"Artificer")).
printed("Soldevi Machinist",color(u)).
printed("Soldevi Machinist",ability(("Soldevi Machinist",1))).
ability(("Soldevi Machinist",1),activated).
tap_cost(("Soldevi Machinist",1)).
adds(("Soldevi Machinist",1),mana(c,2)).
spending(("Soldevi Machinist",1),only_to(activate(type(artifact)))).

card("Soldevi Sage").
legal("Soldevi Sage").
printed_size("Soldevi Sage",1,1).
mana_value("Soldevi Sage",2).
cost_symbol("Soldevi Sage",1,u).
identity("Soldevi Sage",u).
printed("Soldevi Sage",type(creature)).
printed("Soldevi Sage",subtype(creature,"Human")).
printed("Soldevi Sage",subtype(creature,"Wizard")).
printed("Soldevi Sage",color(u)).
printed("Soldevi Sage",ability(("Soldevi Sage",1))).
ability(("Soldevi Sage",1),activated).
tap_cost(("Soldevi Sage",1)).

card("Soldevi Sentry").
legal("Soldevi Sentry").
printed_size("Soldevi Sentry",1,1).
mana_value("Soldevi Sentry",1).
printed("Soldevi Sentry",type(artifact)).
printed("Soldevi Sentry",type(creature)).
printed("Soldevi Sentry",subtype(creature,"Soldier")).
printed("Soldevi Sentry",ability(("Soldevi Sentry",1))).
ability(("Soldevi Sentry",1),activated).
targeted(("Soldevi Sentry",1)).

card("Soldevi Simulacrum").
legal("Soldevi Simulacrum").
printed_size("Soldevi Simulacrum",2,4).
mana_value("Soldevi Simulacrum",4).
printed("Soldevi Simulacrum",type(artifact)).
printed("Soldevi Simulacrum",type(creature)).
printed("Soldevi Simulacrum",subtype(creature,"Soldier")).
printed("Soldevi Simulacrum",keyword("cumulative upkeep")).
printed("Soldevi Simulacrum",ability(("Soldevi Simulacrum",1))).
ability(("Soldevi Simulacrum",1),activated).
lasting(("Soldevi Simulacrum",1)).
on_source(("Soldevi Simulacrum",1)).
continuous(("Soldevi Simulacrum",1),1,filter(target,anything),always).
change(("Soldevi Simulacrum",1),1,boost(1,0)).

card("Soldevi Steam Beast").
legal("Soldevi Steam Beast").
printed_size("Soldevi Steam Beast",4,2).
mana_value("Soldevi Steam Beast",5).
printed("Soldevi Steam Beast",type(artifact)).
printed("Soldevi Steam Beast",type(creature)).
printed("Soldevi Steam Beast",subtype(creature,"Beast")).
printed("Soldevi Steam Beast",ability(("Soldevi Steam Beast",1))).
ability(("Soldevi Steam Beast",1),triggered).
targeted(("Soldevi Steam Beast",1)).
printed("Soldevi Steam Beast",ability(("Soldevi Steam Beast",2))).
ability(("Soldevi Steam Beast",2),activated).

card("Soldier").
token_card("Soldier").
printed("Soldier",type(creature)).
variant("Soldier","Soldier (1/1 colorless)").
variant("Soldier","Soldier (1/1 red)").
variant("Soldier","Soldier (1/1 white)").
variant("Soldier","Soldier (2/2 white)").
variant("Soldier","Soldier (1/1 white enchantment)").
variant("Soldier","Soldier (1/2 white)").
variant("Soldier","Soldier (2/2 white vigilance)").
variant("Soldier","Soldier (1/1 white red)").
variant("Soldier","Soldier (1/1 white lifelink)").
variant("Soldier","Soldier (1/1 white red haste)").
variant("Soldier","Soldier (0/0 white)").
printed("Soldier",ability(("Soldier",0))).
ability(("Soldier",0),static).
unmodelled(("Soldier",0),colors,filter(self,anything)).
unmodelled(("Soldier",0),keyword("defender"),filter(self,anything)).
unmodelled(("Soldier",0),keyword("haste"),filter(self,anything)).
unmodelled(("Soldier",0),keyword("lifelink"),filter(self,anything)).
unmodelled(("Soldier",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Soldier",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Soldier",0),size,filter(self,anything)).
unmodelled(("Soldier",0),subtypes(creature),filter(self,anything)).
unmodelled(("Soldier",0),type(artifact),filter(self,anything)).
unmodelled(("Soldier",0),type(enchantment),filter(self,anything)).

card("Soldier (0/0 white)").
true_name("Soldier (0/0 white)","Soldier").
token_card("Soldier (0/0 white)").
printed_size("Soldier (0/0 white)",0,0).
identity("Soldier (0/0 white)",w).
printed("Soldier (0/0 white)",type(creature)).
printed("Soldier (0/0 white)",subtype(creature,"Human")).
printed("Soldier (0/0 white)",color(w)).
printed("Soldier (0/0 white)",ability(("Soldier (0/0 white)",1))).
ability(("Soldier (0/0 white)",1),static).
unmodelled(("Soldier (0/0 white)",1),size,filter(self,anything)).

card("Soldier (1/1 colorless)").
true_name("Soldier (1/1 colorless)","Soldier").
token_card("Soldier (1/1 colorless)").
printed_size("Soldier (1/1 colorless)",1,1).
printed("Soldier (1/1 colorless)",type(artifact)).
printed("Soldier (1/1 colorless)",type(creature)).
printed("Soldier (1/1 colorless)",subtype(creature,"Soldier")).

card("Soldier (1/1 red)").
true_name("Soldier (1/1 red)","Soldier").
token_card("Soldier (1/1 red)").
printed_size("Soldier (1/1 red)",1,1).
identity("Soldier (1/1 red)",r).
printed("Soldier (1/1 red)",type(creature)).
printed("Soldier (1/1 red)",subtype(creature,"Soldier")).
printed("Soldier (1/1 red)",color(r)).

card("Soldier (1/1 white)").
true_name("Soldier (1/1 white)","Soldier").
token_card("Soldier (1/1 white)").
printed_size("Soldier (1/1 white)",1,1).
identity("Soldier (1/1 white)",w).
printed("Soldier (1/1 white)",type(creature)).
printed("Soldier (1/1 white)",subtype(creature,"Soldier")).
printed("Soldier (1/1 white)",color(w)).

card("Soldier (1/1 white enchantment)").
true_name("Soldier (1/1 white enchantment)","Soldier").
token_card("Soldier (1/1 white enchantment)").
printed_size("Soldier (1/1 white enchantment)",1,1).
identity("Soldier (1/1 white enchantment)",w).
printed("Soldier (1/1 white enchantment)",type(enchantment)).
printed("Soldier (1/1 white enchantment)",type(creature)).
printed("Soldier (1/1 white enchantment)",subtype(creature,"Soldier")).
printed("Soldier (1/1 white enchantment)",color(w)).

card("Soldier (1/1 white lifelink)").
true_name("Soldier (1/1 white lifelink)","Soldier").
token_card("Soldier (1/1 white lifelink)").
printed_size("Soldier (1/1 white lifelink)",1,1).
identity("Soldier (1/1 white lifelink)",w).
identity("Soldier (1/1 white lifelink)",r).
printed("Soldier (1/1 white lifelink)",type(creature)).
printed("Soldier (1/1 white lifelink)",subtype(creature,"Soldier")).
printed("Soldier (1/1 white lifelink)",color(w)).
printed("Soldier (1/1 white lifelink)",keyword("lifelink")).

card("Soldier (1/1 white red)").
true_name("Soldier (1/1 white red)","Soldier").
token_card("Soldier (1/1 white red)").
printed_size("Soldier (1/1 white red)",1,1).
identity("Soldier (1/1 white red)",w).
identity("Soldier (1/1 white red)",r).
printed("Soldier (1/1 white red)",type(creature)).
printed("Soldier (1/1 white red)",subtype(creature,"Soldier")).
printed("Soldier (1/1 white red)",color(w)).
printed("Soldier (1/1 white red)",color(r)).

card("Soldier (1/1 white red haste)").
true_name("Soldier (1/1 white red haste)","Soldier").
token_card("Soldier (1/1 white red haste)").
printed_size("Soldier (1/1 white red haste)",1,1).
identity("Soldier (1/1 white red haste)",w).
identity("Soldier (1/1 white red haste)",r).
printed("Soldier (1/1 white red haste)",type(creature)).
printed("Soldier (1/1 white red haste)",subtype(creature,"Soldier")).
printed("Soldier (1/1 white red haste)",color(w)).
printed("Soldier (1/1 white red haste)",color(r)).
printed("Soldier (1/1 white red haste)",keyword("haste")).

card("Soldier (1/2 white)").
true_name("Soldier (1/2 white)","Soldier").
token_card("Soldier (1/2 white)").
printed_size("Soldier (1/2 white)",1,2).
identity("Soldier (1/2 white)",w).
printed("Soldier (1/2 white)",type(creature)).
printed("Soldier (1/2 white)",subtype(creature,"Soldier")).
printed("Soldier (1/2 white)",color(w)).
printed("Soldier (1/2 white)",keyword("defender")).

card("Soldier (2/2 white)").
true_name("Soldier (2/2 white)","Soldier").
token_card("Soldier (2/2 white)").
printed_size("Soldier (2/2 white)",2,2).
identity("Soldier (2/2 white)",w).
printed("Soldier (2/2 white)",type(creature)).
printed("Soldier (2/2 white)",subtype(creature,"Soldier")).
printed("Soldier (2/2 white)",color(w)).

card("Soldier (2/2 white vigilance)").
true_name("Soldier (2/2 white vigilance)","Soldier").
token_card("Soldier (2/2 white vigilance)").
printed_size("Soldier (2/2 white vigilance)",2,2).
identity("Soldier (2/2 white vigilance)",w).
printed("Soldier (2/2 white vigilance)",type(creature)).
printed("Soldier (2/2 white vigilance)",subtype(creature,"Soldier")).
printed("Soldier (2/2 white vigilance)",color(w)).
printed("Soldier (2/2 white vigilance)",keyword("vigilance")).

card("Soldier Ally").
token_card("Soldier Ally").
printed_size("Soldier Ally",1,1).
identity("Soldier Ally",w).
printed("Soldier Ally",type(creature)).
printed("Soldier Ally",subtype(creature,"Soldier")).
printed("Soldier Ally",subtype(creature,"Ally")).
printed("Soldier Ally",color(w)).

card("SOLDIER Military Program").
legal("SOLDIER Military Program").
mana_value("SOLDIER Military Program",3).
cost_symbol("SOLDIER Military Program",1,w).
identity("SOLDIER Military Program",w).
printed("SOLDIER Military Program",type(enchantment)).
printed("SOLDIER Military Program",color(w)).
printed("SOLDIER Military Program",ability(("SOLDIER Military Program",1))).
ability(("SOLDIER Military Program",1),triggered).

card("Soldier of Fortune").
legal("Soldier of Fortune").
printed_size("Soldier of Fortune",1,1).
mana_value("Soldier of Fortune",1).
cost_symbol("Soldier of Fortune",1,r).
identity("Soldier of Fortune",r).
printed("Soldier of Fortune",type(creature)).
printed("Soldier of Fortune",subtype(creature,"Human")).
printed("Soldier of Fortune",subtype(creature,"Mercenary")).
printed("Soldier of Fortune",color(r)).
printed("Soldier of Fortune",ability(("Soldier of Fortune",1))).
ability(("Soldier of Fortune",1),activated).
tap_cost(("Soldier of Fortune",1)).
targeted(("Soldier of Fortune",1)).

card("Soldier of the Grey Host").
legal("Soldier of the Grey Host").
printed_size("Soldier of the Grey Host",2,2).
mana_value("Soldier of the Grey Host",4).
cost_symbol("Soldier of the Grey Host",1,w).
identity("Soldier of the Grey Host",w).
printed("Soldier of the Grey Host",type(creature)).
printed("Soldier of the Grey Host",subtype(creature,"Spirit")).
printed("Soldier of the Grey Host",subtype(creature,"Soldier")).
printed("Soldier of the Grey Host",color(w)).
printed("Soldier of the Grey Host",keyword("flash")).
printed("Soldier of the Grey Host",keyword("flying")).
printed("Soldier of the Grey Host",ability(("Soldier of the Grey Host",1))).
ability(("Soldier of the Grey Host",1),triggered).
targeted(("Soldier of the Grey Host",1)).
lasting(("Soldier of the Grey Host",1)).
continuous(("Soldier of the Grey Host",1),1,filter(target,anything),always).
change(("Soldier of the Grey Host",1),1,boost(2,0)).

card("Soldier of the Pantheon").
legal("Soldier of the Pantheon").
printed_size("Soldier of the Pantheon",2,1).
mana_value("Soldier of the Pantheon",1).
cost_symbol("Soldier of the Pantheon",1,w).
identity("Soldier of the Pantheon",w).
printed("Soldier of the Pantheon",type(creature)).
printed("Soldier of the Pantheon",subtype(creature,"Human")).
printed("Soldier of the Pantheon",subtype(creature,"Soldier")).
printed("Soldier of the Pantheon",color(w)).
printed("Soldier of the Pantheon",keyword("protection from multicolored")).
printed("Soldier of the Pantheon",ability(("Soldier of the Pantheon",1))).
ability(("Soldier of the Pantheon",1),triggered).

card("Soldier On").
mana_value("Soldier On",3).
cost_symbol("Soldier On",1,w).
identity("Soldier On",w).
printed("Soldier On",type(instant)).
printed("Soldier On",color(w)).
printed("Soldier On",ability(("Soldier On",1))).
ability(("Soldier On",1),spell).
targeted(("Soldier On",1)).

card("Soldier Replica").
legal("Soldier Replica").
printed_size("Soldier Replica",1,3).
mana_value("Soldier Replica",3).
identity("Soldier Replica",w).
printed("Soldier Replica",type(artifact)).
printed("Soldier Replica",type(creature)).
printed("Soldier Replica",subtype(creature,"Soldier")).
printed("Soldier Replica",ability(("Soldier Replica",1))).
ability(("Soldier Replica",1),activated).
targeted(("Soldier Replica",1)).

card("Soldiers of the Watch").
printed_size("Soldiers of the Watch",2,1).
mana_value("Soldiers of the Watch",2).
cost_symbol("Soldiers of the Watch",1,w).
identity("Soldiers of the Watch",w).
printed("Soldiers of the Watch",type(creature)).
printed("Soldiers of the Watch",subtype(creature,"Human")).
printed("Soldiers of the Watch",subtype(creature,"Soldier")).
printed("Soldiers of the Watch",color(w)).
printed("Soldiers of the Watch",keyword("double team")).

card("Sole Performer").
printed_size("Sole Performer",2,2).
mana_value("Sole Performer",4).
cost_symbol("Sole Performer",1,g).
cost_symbol("Sole Performer",2,g).
identity("Sole Performer",g).
printed("Sole Performer",type(creature)).
printed("Sole Performer",subtype(creature,"Elf")).
printed("Sole Performer",subtype(creature,"Performer")).
printed("Sole Performer",color(g)).
printed("Sole Performer",ability(("Sole Performer",1))).
ability(("Sole Performer",1),activated).
tap_cost(("Sole Performer",1)).
unmodelled(("Sole Performer",1),mana,filter(self,anything)).

card("Solemn Doomguide").
legal("Solemn Doomguide").
printed_size("Solemn Doomguide",4,5).
mana_value("Solemn Doomguide",5).
cost_symbol("Solemn Doomguide",1,b).
cost_symbol("Solemn Doomguide",2,b).
identity("Solemn Doomguide",b).
printed("Solemn Doomguide",type(creature)).
printed("Solemn Doomguide",subtype(creature,"Tiefling")).
printed("Solemn Doomguide",subtype(creature,"Cleric")).
printed("Solemn Doomguide",color(b)).
printed("Solemn Doomguide",keyword("flying")).
printed("Solemn Doomguide",ability(("Solemn Doomguide",1))).
ability(("Solemn Doomguide",1),static).
continuous(("Solemn Doomguide",1),1,filter(graveyard(you),both(type(creature),either(either(either(subtype(creature,"Cleric"),subtype(creature,"Rogue")),subtype(creature,"Warrior")),subtype(creature,"Wizard")))),always).
change(("Solemn Doomguide",1),1,add(keyword("unearth"))).

card("Solemn Offering").
legal("Solemn Offering").
mana_value("Solemn Offering",3).
cost_symbol("Solemn Offering",1,w).
identity("Solemn Offering",w).
printed("Solemn Offering",type(sorcery)).
printed("Solemn Offering",color(w)).
printed("Solemn Offering",ability(("Solemn Offering",1))).
ability(("Solemn Offering",1),spell).
targeted(("Solemn Offering",1)).

card("Solemn Recruit").
legal("Solemn Recruit").
printed_size("Solemn Recruit",2,2).
mana_value("Solemn Recruit",3).
cost_symbol("Solemn Recruit",1,w).
cost_symbol("Solemn Recruit",2,w).
identity("Solemn Recruit",w).
printed("Solemn Recruit",type(creature)).
printed("Solemn Recruit",subtype(creature,"Dwarf")).
printed("Solemn Recruit",subtype(creature,"Warrior")).
printed("Solemn Recruit",color(w)).
printed("Solemn Recruit",keyword("double strike")).
printed("Solemn Recruit",ability(("Solemn Recruit",1))).
ability(("Solemn Recruit",1),triggered).

card("Solemn Simulacrum").
legal("Solemn Simulacrum").
printed_size("Solemn Simulacrum",2,2).
mana_value("Solemn Simulacrum",4).
printed("Solemn Simulacrum",type(artifact)).
printed("Solemn Simulacrum",type(creature)).
printed("Solemn Simulacrum",subtype(creature,"Golem")).
printed("Solemn Simulacrum",ability(("Solemn Simulacrum",1))).
ability(("Solemn Simulacrum",1),triggered).
printed("Solemn Simulacrum",ability(("Solemn Simulacrum",2))).
ability(("Solemn Simulacrum",2),triggered).

card("Solemnity").
legal("Solemnity").
mana_value("Solemnity",3).
cost_symbol("Solemnity",1,w).
identity("Solemnity",w).
printed("Solemnity",type(enchantment)).
printed("Solemnity",color(w)).
printed("Solemnity",ability(("Solemnity",1))).
ability(("Solemnity",1),static).
printed("Solemnity",ability(("Solemnity",2))).
ability(("Solemnity",2),static).

card("Solfatara").
legal("Solfatara").
mana_value("Solfatara",3).
cost_symbol("Solfatara",1,r).
identity("Solfatara",r).
printed("Solfatara",type(instant)).
printed("Solfatara",color(r)).
printed("Solfatara",ability(("Solfatara",1))).
ability(("Solfatara",1),spell).
targeted(("Solfatara",1)).

card("Solid Footing").
legal("Solid Footing").
mana_value("Solid Footing",1).
cost_symbol("Solid Footing",1,w).
identity("Solid Footing",w).
printed("Solid Footing",type(enchantment)).
printed("Solid Footing",subtype(enchantment,"Aura")).
printed("Solid Footing",color(w)).
printed("Solid Footing",keyword("flash")).
printed("Solid Footing",keyword("enchant")).
printed("Solid Footing",ability(("Solid Footing",1))).
ability(("Solid Footing",1),static).
printed("Solid Footing",ability(("Solid Footing",2))).
ability(("Solid Footing",2),static).
continuous(("Solid Footing",2),1,filter(attached,anything),always).
change(("Solid Footing",2),1,boost(1,1)).
printed("Solid Footing",ability(("Solid Footing",3))).
ability(("Solid Footing",3),static).

card("Solid Ground").
mana_value("Solid Ground",4).
cost_symbol("Solid Ground",1,g).
identity("Solid Ground",g).
printed("Solid Ground",type(enchantment)).
printed("Solid Ground",color(g)).
printed("Solid Ground",ability(("Solid Ground",1))).
ability(("Solid Ground",1),triggered).
lasting(("Solid Ground",1)).
continuous(("Solid Ground",1),1,filter(target,anything),always).
change(("Solid Ground",1),1,add(type(creature))).
change(("Solid Ground",1),1,set_size(0,0)).
change(("Solid Ground",1),1,add(keyword("haste"))).
printed("Solid Ground",ability(("Solid Ground",2))).
ability(("Solid Ground",2),static).

card("Solidarity").
legal("Solidarity").
mana_value("Solidarity",4).
cost_symbol("Solidarity",1,w).
identity("Solidarity",w).
printed("Solidarity",type(instant)).
printed("Solidarity",color(w)).
printed("Solidarity",ability(("Solidarity",1))).
ability(("Solidarity",1),spell).
lasting(("Solidarity",1)).
continuous(("Solidarity",1),1,filter(battlefield(you),type(creature)),always).
change(("Solidarity",1),1,boost(0,5)).

card("Solidarity of Heroes").
legal("Solidarity of Heroes").
mana_value("Solidarity of Heroes",2).
cost_symbol("Solidarity of Heroes",1,g).
identity("Solidarity of Heroes",g).
printed("Solidarity of Heroes",type(instant)).
printed("Solidarity of Heroes",color(g)).
printed("Solidarity of Heroes",ability(("Solidarity of Heroes",1))).
ability(("Solidarity of Heroes",1),spell).
targeted(("Solidarity of Heroes",1)).

card("Solitary Camel").
legal("Solitary Camel").
printed_size("Solitary Camel",3,2).
mana_value("Solitary Camel",3).
cost_symbol("Solitary Camel",1,w).
identity("Solitary Camel",w).
printed("Solitary Camel",type(creature)).
printed("Solitary Camel",subtype(creature,"Camel")).
printed("Solitary Camel",color(w)).
printed("Solitary Camel",ability(("Solitary Camel",1))).
ability(("Solitary Camel",1),static).
continuous(("Solitary Camel",1),1,filter(self,anything),either(exists(filter(battlefield(you),subtype(land,"Desert"))),exists(filter(graveyard(you),subtype(land,"Desert"))))).
change(("Solitary Camel",1),1,add(keyword("lifelink"))).

card("Solitary Confinement").
legal("Solitary Confinement").
mana_value("Solitary Confinement",3).
cost_symbol("Solitary Confinement",1,w).
identity("Solitary Confinement",w).
printed("Solitary Confinement",type(enchantment)).
printed("Solitary Confinement",color(w)).
printed("Solitary Confinement",ability(("Solitary Confinement",1))).
ability(("Solitary Confinement",1),triggered).
printed("Solitary Confinement",ability(("Solitary Confinement",2))).
ability(("Solitary Confinement",2),static).
printed("Solitary Confinement",ability(("Solitary Confinement",3))).
ability(("Solitary Confinement",3),static).
unmodelled(("Solitary Confinement",3),keyword("shroud"),filter(battlefield(everyone),anything)).
printed("Solitary Confinement",ability(("Solitary Confinement",4))).
ability(("Solitary Confinement",4),static).

card("Solitary Defiance").
mana_value("Solitary Defiance",3).
cost_symbol("Solitary Defiance",1,u).
identity("Solitary Defiance",u).
printed("Solitary Defiance",type(enchantment)).
printed("Solitary Defiance",color(u)).
printed("Solitary Defiance",ability(("Solitary Defiance",1))).
ability(("Solitary Defiance",1),static).
unmodelled(("Solitary Defiance",1),keyword("vigilance"),filter(battlefield(everyone),anything)).
unmodelled(("Solitary Defiance",1),keyword("ward"),filter(battlefield(everyone),anything)).
printed("Solitary Defiance",ability(("Solitary Defiance",2))).
ability(("Solitary Defiance",2),triggered).

card("Solitary Hunter").
legal("Solitary Hunter").
printed_size("Solitary Hunter",3,4).
mana_value("Solitary Hunter",4).
cost_symbol("Solitary Hunter",1,g).
identity("Solitary Hunter",g).
printed("Solitary Hunter",type(creature)).
printed("Solitary Hunter",subtype(creature,"Human")).
printed("Solitary Hunter",subtype(creature,"Warrior")).
printed("Solitary Hunter",subtype(creature,"Werewolf")).
printed("Solitary Hunter",color(g)).
printed("Solitary Hunter",ability(("Solitary Hunter",1))).
ability(("Solitary Hunter",1),triggered).
face_of("Solitary Hunter","Solitary Hunter // One of the Pack",1).

card("Solitary Sanctuary").
legal("Solitary Sanctuary").
mana_value("Solitary Sanctuary",3).
cost_symbol("Solitary Sanctuary",1,w).
identity("Solitary Sanctuary",w).
printed("Solitary Sanctuary",type(enchantment)).
printed("Solitary Sanctuary",color(w)).
printed("Solitary Sanctuary",ability(("Solitary Sanctuary",1))).
ability(("Solitary Sanctuary",1),triggered).
targeted(("Solitary Sanctuary",1)).
printed("Solitary Sanctuary",ability(("Solitary Sanctuary",2))).
ability(("Solitary Sanctuary",2),triggered).
targeted(("Solitary Sanctuary",2)).

card("Solitary Study").
mana_value("Solitary Study",2).
cost_symbol("Solitary Study",1,w).
identity("Solitary Study",w).
printed("Solitary Study",type(enchantment)).
printed("Solitary Study",subtype(enchantment,"Room")).
printed("Solitary Study",color(w)).
printed("Solitary Study",ability(("Solitary Study",1))).
ability(("Solitary Study",1),static).
continuous(("Solitary Study",1),1,filter(battlefield(you),type(creature)),always).
change(("Solitary Study",1),1,boost(1,0)).
face_of("Solitary Study","Solitary Study // Endless Corridor",1).

card("Solitary Study // Endless Corridor").
mana_value("Solitary Study // Endless Corridor",2).
cost_symbol("Solitary Study // Endless Corridor",1,w).
identity("Solitary Study // Endless Corridor",w).
printed("Solitary Study // Endless Corridor",type(enchantment)).
printed("Solitary Study // Endless Corridor",subtype(enchantment,"Room")).
printed("Solitary Study // Endless Corridor",ability(("Solitary Study // Endless Corridor",1))).
ability(("Solitary Study // Endless Corridor",1),static).
unmodelled(("Solitary Study // Endless Corridor",1),colors,filter(self,anything)).
printed("Solitary Study // Endless Corridor",ability(("Solitary Study // Endless Corridor",2))).
ability(("Solitary Study // Endless Corridor",2),static).
unmodelled(("Solitary Study // Endless Corridor",2),mana,filter(self,anything)).
unmodelled(("Solitary Study // Endless Corridor",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Solitary Study // Endless Corridor",2),mana_of_others,filter(battlefield(everyone),anything)).

card("Soliton").
legal("Soliton").
printed_size("Soliton",3,4).
mana_value("Soliton",5).
identity("Soliton",u).
printed("Soliton",type(artifact)).
printed("Soliton",type(creature)).
printed("Soliton",subtype(creature,"Construct")).
printed("Soliton",ability(("Soliton",1))).
ability(("Soliton",1),activated).

card("Solitude").
legal("Solitude").
printed_size("Solitude",3,2).
mana_value("Solitude",5).
cost_symbol("Solitude",1,w).
cost_symbol("Solitude",2,w).
identity("Solitude",w).
printed("Solitude",type(creature)).
printed("Solitude",subtype(creature,"Elemental")).
printed("Solitude",subtype(creature,"Incarnation")).
printed("Solitude",color(w)).
printed("Solitude",keyword("flash")).
printed("Solitude",keyword("lifelink")).
printed("Solitude",keyword("evoke")).
printed("Solitude",ability(("Solitude",1))).
ability(("Solitude",1),triggered).
targeted(("Solitude",1)).

card("Sol'kanar the Swamp King").
legal("Sol'kanar the Swamp King").
printed_size("Sol'kanar the Swamp King",5,5).
mana_value("Sol'kanar the Swamp King",5).
cost_symbol("Sol'kanar the Swamp King",1,u).
cost_symbol("Sol'kanar the Swamp King",2,b).
cost_symbol("Sol'kanar the Swamp King",3,r).
identity("Sol'kanar the Swamp King",u).
identity("Sol'kanar the Swamp King",b).
identity("Sol'kanar the Swamp King",r).
printed("Sol'kanar the Swamp King",supertype(legendary)).
printed("Sol'kanar the Swamp King",type(creature)).
printed("Sol'kanar the Swamp King",subtype(creature,"Demon")).
printed("Sol'kanar the Swamp King",color(u)).
printed("Sol'kanar the Swamp King",color(b)).
printed("Sol'kanar the Swamp King",color(r)).
printed("Sol'kanar the Swamp King",keyword("swampwalk")).
printed("Sol'kanar the Swamp King",ability(("Sol'kanar the Swamp King",1))).
ability(("Sol'kanar the Swamp King",1),triggered).

card("Sol'Kanar the Tainted").
legal("Sol'Kanar the Tainted").
printed_size("Sol'Kanar the Tainted",5,5).
mana_value("Sol'Kanar the Tainted",5).
cost_symbol("Sol'Kanar the Tainted",1,u).
cost_symbol("Sol'Kanar the Tainted",2,b).
cost_symbol("Sol'Kanar the Tainted",3,r).
identity("Sol'Kanar the Tainted",u).
identity("Sol'Kanar the Tainted",b).
identity("Sol'Kanar the Tainted",r).
printed("Sol'Kanar the Tainted",supertype(legendary)).
printed("Sol'Kanar the Tainted",type(creature)).
printed("Sol'Kanar the Tainted",subtype(creature,"Elemental")).
printed("Sol'Kanar the Tainted",subtype(creature,"Demon")).
printed("Sol'Kanar the Tainted",color(u)).
printed("Sol'Kanar the Tainted",color(b)).
printed("Sol'Kanar the Tainted",color(r)).
printed("Sol'Kanar the Tainted",ability(("Sol'Kanar the Tainted",1))).
ability(("Sol'Kanar the Tainted",1),triggered).
targeted(("Sol'Kanar the Tainted",1)).

card("Solphim, Mayhem Dominus").
legal("Solphim, Mayhem Dominus").
printed_size("Solphim, Mayhem Dominus",5,4).
mana_value("Solphim, Mayhem Dominus",4).
cost_symbol("Solphim, Mayhem Dominus",1,r).
cost_symbol("Solphim, Mayhem Dominus",2,r).
identity("Solphim, Mayhem Dominus",r).
printed("Solphim, Mayhem Dominus",supertype(legendary)).
printed("Solphim, Mayhem Dominus",type(creature)).
printed("Solphim, Mayhem Dominus",subtype(creature,"Phyrexian")).
printed("Solphim, Mayhem Dominus",subtype(creature,"Horror")).
printed("Solphim, Mayhem Dominus",color(r)).
printed("Solphim, Mayhem Dominus",ability(("Solphim, Mayhem Dominus",1))).
ability(("Solphim, Mayhem Dominus",1),static).
printed("Solphim, Mayhem Dominus",ability(("Solphim, Mayhem Dominus",2))).
ability(("Solphim, Mayhem Dominus",2),activated).

card("Solstice Revelations").
mana_value("Solstice Revelations",3).
cost_symbol("Solstice Revelations",1,r).
identity("Solstice Revelations",r).
printed("Solstice Revelations",type(instant)).
printed("Solstice Revelations",subtype(instant,"Lesson")).
printed("Solstice Revelations",color(r)).
printed("Solstice Revelations",keyword("flashback")).
printed("Solstice Revelations",ability(("Solstice Revelations",1))).
ability(("Solstice Revelations",1),spell).

card("Solstice Zealot").
legal("Solstice Zealot").
printed_size("Solstice Zealot",2,3).
mana_value("Solstice Zealot",3).
cost_symbol("Solstice Zealot",1,w).
identity("Solstice Zealot",w).
printed("Solstice Zealot",type(creature)).
printed("Solstice Zealot",subtype(creature,"Rhino")).
printed("Solstice Zealot",subtype(creature,"Cleric")).
printed("Solstice Zealot",color(w)).
printed("Solstice Zealot",ability(("Solstice Zealot",1))).
ability(("Solstice Zealot",1),triggered).
printed("Solstice Zealot",ability(("Solstice Zealot",2))).
ability(("Solstice Zealot",2),activated).
tap_cost(("Solstice Zealot",2)).
targeted(("Solstice Zealot",2)).

card("Soltari Champion").
legal("Soltari Champion").
printed_size("Soltari Champion",2,2).
mana_value("Soltari Champion",3).
cost_symbol("Soltari Champion",1,w).
identity("Soltari Champion",w).
printed("Soltari Champion",type(creature)).
printed("Soltari Champion",subtype(creature,"Soltari")).
printed("Soltari Champion",subtype(creature,"Soldier")).
printed("Soltari Champion",color(w)).
printed("Soltari Champion",keyword("shadow")).
printed("Soltari Champion",ability(("Soltari Champion",1))).
ability(("Soltari Champion",1),triggered).
lasting(("Soltari Champion",1)).
continuous(("Soltari Champion",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Soltari Champion",1),1,boost(1,1)).

card("Soltari Crusader").
legal("Soltari Crusader").
printed_size("Soltari Crusader",2,1).
mana_value("Soltari Crusader",3).
cost_symbol("Soltari Crusader",1,w).
identity("Soltari Crusader",w).
printed("Soltari Crusader",type(creature)).
printed("Soltari Crusader",subtype(creature,"Soltari")).
printed("Soltari Crusader",subtype(creature,"Knight")).
printed("Soltari Crusader",color(w)).
printed("Soltari Crusader",keyword("shadow")).
printed("Soltari Crusader",ability(("Soltari Crusader",1))).
ability(("Soltari Crusader",1),activated).
lasting(("Soltari Crusader",1)).
on_source(("Soltari Crusader",1)).
continuous(("Soltari Crusader",1),1,filter(target,anything),always).
change(("Soltari Crusader",1),1,boost(1,0)).

card("Soltari Emissary").
legal("Soltari Emissary").
printed_size("Soltari Emissary",2,1).
mana_value("Soltari Emissary",2).
cost_symbol("Soltari Emissary",1,w).
identity("Soltari Emissary",w).
printed("Soltari Emissary",type(creature)).
printed("Soltari Emissary",subtype(creature,"Soltari")).
printed("Soltari Emissary",subtype(creature,"Soldier")).
printed("Soltari Emissary",color(w)).
printed("Soltari Emissary",ability(("Soltari Emissary",1))).
ability(("Soltari Emissary",1),activated).
lasting(("Soltari Emissary",1)).
on_source(("Soltari Emissary",1)).
continuous(("Soltari Emissary",1),1,filter(target,anything),always).
change(("Soltari Emissary",1),1,add(keyword("shadow"))).

card("Soltari Foot Soldier").
legal("Soltari Foot Soldier").
printed_size("Soltari Foot Soldier",1,1).
mana_value("Soltari Foot Soldier",1).
cost_symbol("Soltari Foot Soldier",1,w).
identity("Soltari Foot Soldier",w).
printed("Soltari Foot Soldier",type(creature)).
printed("Soltari Foot Soldier",subtype(creature,"Soltari")).
printed("Soltari Foot Soldier",subtype(creature,"Soldier")).
printed("Soltari Foot Soldier",color(w)).
printed("Soltari Foot Soldier",keyword("shadow")).

card("Soltari Guerrillas").
legal("Soltari Guerrillas").
printed_size("Soltari Guerrillas",3,2).
mana_value("Soltari Guerrillas",4).
cost_symbol("Soltari Guerrillas",1,r).
cost_symbol("Soltari Guerrillas",2,w).
identity("Soltari Guerrillas",w).
identity("Soltari Guerrillas",r).
printed("Soltari Guerrillas",type(creature)).
printed("Soltari Guerrillas",subtype(creature,"Soltari")).
printed("Soltari Guerrillas",subtype(creature,"Soldier")).
printed("Soltari Guerrillas",color(w)).
printed("Soltari Guerrillas",color(r)).
printed("Soltari Guerrillas",keyword("shadow")).
printed("Soltari Guerrillas",ability(("Soltari Guerrillas",1))).
ability(("Soltari Guerrillas",1),activated).
targeted(("Soltari Guerrillas",1)).

card("Soltari Lancer").
legal("Soltari Lancer").
printed_size("Soltari Lancer",2,2).
mana_value("Soltari Lancer",3).
cost_symbol("Soltari Lancer",1,w).
identity("Soltari Lancer",w).
printed("Soltari Lancer",type(creature)).
printed("Soltari Lancer",subtype(creature,"Soltari")).
printed("Soltari Lancer",subtype(creature,"Knight")).
printed("Soltari Lancer",color(w)).
printed("Soltari Lancer",keyword("shadow")).
printed("Soltari Lancer",ability(("Soltari Lancer",1))).
ability(("Soltari Lancer",1),static).
continuous(("Soltari Lancer",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Soltari Lancer",1),1,add(keyword("first strike"))).

card("Soltari Monk").
legal("Soltari Monk").
printed_size("Soltari Monk",2,1).
mana_value("Soltari Monk",2).
cost_symbol("Soltari Monk",1,w).
cost_symbol("Soltari Monk",2,w).
identity("Soltari Monk",w).
printed("Soltari Monk",type(creature)).
printed("Soltari Monk",subtype(creature,"Soltari")).
printed("Soltari Monk",subtype(creature,"Monk")).
printed("Soltari Monk",subtype(creature,"Cleric")).
printed("Soltari Monk",color(w)).
printed("Soltari Monk",keyword("protection from black")).
printed("Soltari Monk",keyword("shadow")).

card("Soltari Priest").
legal("Soltari Priest").
printed_size("Soltari Priest",2,1).
mana_value("Soltari Priest",2).
cost_symbol("Soltari Priest",1,w).
cost_symbol("Soltari Priest",2,w).
identity("Soltari Priest",w).
printed("Soltari Priest",type(creature)).
printed("Soltari Priest",subtype(creature,"Soltari")).
printed("Soltari Priest",subtype(creature,"Cleric")).
printed("Soltari Priest",color(w)).
printed("Soltari Priest",keyword("protection from red")).
printed("Soltari Priest",keyword("shadow")).

card("Soltari Trooper").
legal("Soltari Trooper").
printed_size("Soltari Trooper",1,1).
mana_value("Soltari Trooper",2).
cost_symbol("Soltari Trooper",1,w).
identity("Soltari Trooper",w).
printed("Soltari Trooper",type(creature)).
printed("Soltari Trooper",subtype(creature,"Soltari")).
printed("Soltari Trooper",subtype(creature,"Soldier")).
printed("Soltari Trooper",color(w)).
printed("Soltari Trooper",keyword("shadow")).
printed("Soltari Trooper",ability(("Soltari Trooper",1))).
ability(("Soltari Trooper",1),triggered).
lasting(("Soltari Trooper",1)).
continuous(("Soltari Trooper",1),1,filter(target,anything),always).
change(("Soltari Trooper",1),1,boost(1,1)).

card("Soltari Visionary").
legal("Soltari Visionary").
printed_size("Soltari Visionary",2,2).
mana_value("Soltari Visionary",3).
cost_symbol("Soltari Visionary",1,w).
cost_symbol("Soltari Visionary",2,w).
identity("Soltari Visionary",w).
printed("Soltari Visionary",type(creature)).
printed("Soltari Visionary",subtype(creature,"Soltari")).
printed("Soltari Visionary",subtype(creature,"Cleric")).
printed("Soltari Visionary",color(w)).
printed("Soltari Visionary",keyword("shadow")).
printed("Soltari Visionary",ability(("Soltari Visionary",1))).
ability(("Soltari Visionary",1),triggered).
targeted(("Soltari Visionary",1)).

card("Solve the Equation").
legal("Solve the Equation").
mana_value("Solve the Equation",3).
cost_symbol("Solve the Equation",1,u).
identity("Solve the Equation",u).
printed("Solve the Equation",type(sorcery)).
printed("Solve the Equation",color(u)).
printed("Solve the Equation",ability(("Solve the Equation",1))).
ability(("Solve the Equation",1),spell).

card("Somber Hoverguard").
legal("Somber Hoverguard").
printed_size("Somber Hoverguard",3,2).
mana_value("Somber Hoverguard",6).
cost_symbol("Somber Hoverguard",1,u).
identity("Somber Hoverguard",u).
printed("Somber Hoverguard",type(creature)).
printed("Somber Hoverguard",subtype(creature,"Drone")).
printed("Somber Hoverguard",color(u)).
printed("Somber Hoverguard",keyword("affinity")).
printed("Somber Hoverguard",keyword("flying")).

card("Somberwald Alpha").
legal("Somberwald Alpha").
printed_size("Somberwald Alpha",3,2).
mana_value("Somberwald Alpha",4).
cost_symbol("Somberwald Alpha",1,g).
identity("Somberwald Alpha",g).
printed("Somberwald Alpha",type(creature)).
printed("Somberwald Alpha",subtype(creature,"Wolf")).
printed("Somberwald Alpha",color(g)).
printed("Somberwald Alpha",ability(("Somberwald Alpha",1))).
ability(("Somberwald Alpha",1),triggered).
lasting(("Somberwald Alpha",1)).
continuous(("Somberwald Alpha",1),1,filter(target,anything),always).
change(("Somberwald Alpha",1),1,boost(1,1)).
printed("Somberwald Alpha",ability(("Somberwald Alpha",2))).
ability(("Somberwald Alpha",2),activated).
targeted(("Somberwald Alpha",2)).
lasting(("Somberwald Alpha",2)).
continuous(("Somberwald Alpha",2),1,filter(target,anything),always).
change(("Somberwald Alpha",2),1,add(keyword("trample"))).

card("Somberwald Beastmaster").
legal("Somberwald Beastmaster").
printed_size("Somberwald Beastmaster",1,1).
mana_value("Somberwald Beastmaster",7).
cost_symbol("Somberwald Beastmaster",1,g).
identity("Somberwald Beastmaster",g).
printed("Somberwald Beastmaster",type(creature)).
printed("Somberwald Beastmaster",subtype(creature,"Human")).
printed("Somberwald Beastmaster",subtype(creature,"Ranger")).
printed("Somberwald Beastmaster",color(g)).
printed("Somberwald Beastmaster",ability(("Somberwald Beastmaster",1))).
ability(("Somberwald Beastmaster",1),triggered).
printed("Somberwald Beastmaster",ability(("Somberwald Beastmaster",2))).
ability(("Somberwald Beastmaster",2),static).
continuous(("Somberwald Beastmaster",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Somberwald Beastmaster",2),1,add(keyword("deathtouch"))).

card("Somberwald Dryad").
legal("Somberwald Dryad").
printed_size("Somberwald Dryad",2,2).
mana_value("Somberwald Dryad",2).
cost_symbol("Somberwald Dryad",1,g).
identity("Somberwald Dryad",g).
printed("Somberwald Dryad",type(creature)).
printed("Somberwald Dryad",subtype(creature,"Dryad")).
printed("Somberwald Dryad",color(g)).
printed("Somberwald Dryad",keyword("forestwalk")).

card("Somberwald Sage").
legal("Somberwald Sage").
printed_size("Somberwald Sage",0,1).
mana_value("Somberwald Sage",3).
cost_symbol("Somberwald Sage",1,g).
identity("Somberwald Sage",g).
printed("Somberwald Sage",type(creature)).
printed("Somberwald Sage",subtype(creature,"Human")).
printed("Somberwald Sage",subtype(creature,"Druid")).
printed("Somberwald Sage",color(g)).
printed("Somberwald Sage",ability(("Somberwald Sage",1))).
ability(("Somberwald Sage",1),activated).
tap_cost(("Somberwald Sage",1)).
adds(("Somberwald Sage",1),mana(any_color,3)).
spending(("Somberwald Sage",1),only_to(cast(type(creature)))).

card("Somberwald Spider").
legal("Somberwald Spider").
printed_size("Somberwald Spider",2,4).
mana_value("Somberwald Spider",5).
cost_symbol("Somberwald Spider",1,g).
identity("Somberwald Spider",g).
printed("Somberwald Spider",type(creature)).
printed("Somberwald Spider",subtype(creature,"Spider")).
printed("Somberwald Spider",color(g)).
printed("Somberwald Spider",keyword("reach")).
printed("Somberwald Spider",ability(("Somberwald Spider",1))).
ability(("Somberwald Spider",1),static).

card("Somberwald Stag").
legal("Somberwald Stag").
printed_size("Somberwald Stag",4,3).
mana_value("Somberwald Stag",5).
cost_symbol("Somberwald Stag",1,g).
cost_symbol("Somberwald Stag",2,g).
identity("Somberwald Stag",g).
printed("Somberwald Stag",type(creature)).
printed("Somberwald Stag",subtype(creature,"Elk")).
printed("Somberwald Stag",color(g)).
printed("Somberwald Stag",ability(("Somberwald Stag",1))).
ability(("Somberwald Stag",1),triggered).
targeted(("Somberwald Stag",1)).

card("Somberwald Vigilante").
legal("Somberwald Vigilante").
printed_size("Somberwald Vigilante",1,1).
mana_value("Somberwald Vigilante",1).
cost_symbol("Somberwald Vigilante",1,r).
identity("Somberwald Vigilante",r).
printed("Somberwald Vigilante",type(creature)).
printed("Somberwald Vigilante",subtype(creature,"Human")).
printed("Somberwald Vigilante",subtype(creature,"Warrior")).
printed("Somberwald Vigilante",color(r)).
printed("Somberwald Vigilante",ability(("Somberwald Vigilante",1))).
ability(("Somberwald Vigilante",1),triggered).

card("Some Disassembly Required").
mana_value("Some Disassembly Required",1).
cost_symbol("Some Disassembly Required",1,b).
identity("Some Disassembly Required",b).
printed("Some Disassembly Required",type(enchantment)).
printed("Some Disassembly Required",color(b)).
printed("Some Disassembly Required",ability(("Some Disassembly Required",1))).
ability(("Some Disassembly Required",1),activated).
targeted(("Some Disassembly Required",1)).

card("Somnomancer").
legal("Somnomancer").
printed_size("Somnomancer",2,1).
mana_value("Somnomancer",2).
cost_symbol("Somnomancer",1,w).
cost_symbol("Somnomancer",1,u).
identity("Somnomancer",w).
identity("Somnomancer",u).
printed("Somnomancer",type(creature)).
printed("Somnomancer",subtype(creature,"Kithkin")).
printed("Somnomancer",subtype(creature,"Wizard")).
printed("Somnomancer",color(w)).
printed("Somnomancer",color(u)).
printed("Somnomancer",ability(("Somnomancer",1))).
ability(("Somnomancer",1),triggered).
targeted(("Somnomancer",1)).

card("Somnophore").
legal("Somnophore").
printed_size("Somnophore",2,2).
mana_value("Somnophore",4).
cost_symbol("Somnophore",1,u).
cost_symbol("Somnophore",2,u).
identity("Somnophore",u).
printed("Somnophore",type(creature)).
printed("Somnophore",subtype(creature,"Illusion")).
printed("Somnophore",color(u)).
printed("Somnophore",keyword("flying")).
printed("Somnophore",ability(("Somnophore",1))).
ability(("Somnophore",1),triggered).
targeted(("Somnophore",1)).

card("Sonar Strike").
legal("Sonar Strike").
mana_value("Sonar Strike",2).
cost_symbol("Sonar Strike",1,w).
identity("Sonar Strike",w).
printed("Sonar Strike",type(instant)).
printed("Sonar Strike",color(w)).
printed("Sonar Strike",ability(("Sonar Strike",1))).
ability(("Sonar Strike",1),spell).
targeted(("Sonar Strike",1)).

card("Song-Mad Ruins").
legal("Song-Mad Ruins").
identity("Song-Mad Ruins",r).
printed("Song-Mad Ruins",type(land)).
printed("Song-Mad Ruins",ability(("Song-Mad Ruins",1))).
ability(("Song-Mad Ruins",1),static).
printed("Song-Mad Ruins",ability(("Song-Mad Ruins",2))).
ability(("Song-Mad Ruins",2),activated).
tap_cost(("Song-Mad Ruins",2)).
adds(("Song-Mad Ruins",2),mana(r,1)).
face_of("Song-Mad Ruins","Song-Mad Treachery // Song-Mad Ruins",2).

card("Song-Mad Treachery").
legal("Song-Mad Treachery").
mana_value("Song-Mad Treachery",5).
cost_symbol("Song-Mad Treachery",1,r).
cost_symbol("Song-Mad Treachery",2,r).
identity("Song-Mad Treachery",r).
printed("Song-Mad Treachery",type(sorcery)).
printed("Song-Mad Treachery",color(r)).
printed("Song-Mad Treachery",ability(("Song-Mad Treachery",1))).
ability(("Song-Mad Treachery",1),spell).
targeted(("Song-Mad Treachery",1)).
lasting(("Song-Mad Treachery",1)).
continuous(("Song-Mad Treachery",1),1,filter(target,anything),always).
change(("Song-Mad Treachery",1),1,take_control).
change(("Song-Mad Treachery",1),1,add(keyword("haste"))).
face_of("Song-Mad Treachery","Song-Mad Treachery // Song-Mad Ruins",1).

card("Song of Blood").
legal("Song of Blood").
mana_value("Song of Blood",2).
cost_symbol("Song of Blood",1,r).
identity("Song of Blood",r).
printed("Song of Blood",type(sorcery)).
printed("Song of Blood",color(r)).
printed("Song of Blood",ability(("Song of Blood",1))).
ability(("Song of Blood",1),spell).
lasting(("Song of Blood",1)).
unmodelled(("Song of Blood",1),size,filter(target,anything)).

card("Song of Creation").
legal("Song of Creation").
mana_value("Song of Creation",4).
cost_symbol("Song of Creation",1,g).
cost_symbol("Song of Creation",2,u).
cost_symbol("Song of Creation",3,r).
identity("Song of Creation",u).
identity("Song of Creation",r).
identity("Song of Creation",g).
printed("Song of Creation",type(enchantment)).
printed("Song of Creation",color(u)).
printed("Song of Creation",color(r)).
printed("Song of Creation",color(g)).
printed("Song of Creation",ability(("Song of Creation",1))).
ability(("Song of Creation",1),static).
printed("Song of Creation",ability(("Song of Creation",2))).
ability(("Song of Creation",2),triggered).
printed("Song of Creation",ability(("Song of Creation",3))).
ability(("Song of Creation",3),triggered).

card("Song of Eärendil").
legal("Song of Eärendil").
mana_value("Song of Eärendil",5).
cost_symbol("Song of Eärendil",1,g).
cost_symbol("Song of Eärendil",2,u).
identity("Song of Eärendil",u).
identity("Song of Eärendil",g).
printed("Song of Eärendil",type(enchantment)).
printed("Song of Eärendil",subtype(enchantment,"Saga")).
printed("Song of Eärendil",color(u)).
printed("Song of Eärendil",color(g)).
printed("Song of Eärendil",ability(("Song of Eärendil",1))).
ability(("Song of Eärendil",1),triggered).
printed("Song of Eärendil",ability(("Song of Eärendil",2))).
ability(("Song of Eärendil",2),triggered).
printed("Song of Eärendil",ability(("Song of Eärendil",3))).
ability(("Song of Eärendil",3),triggered).

card("Song of Freyalise").
legal("Song of Freyalise").
mana_value("Song of Freyalise",2).
cost_symbol("Song of Freyalise",1,g).
identity("Song of Freyalise",g).
printed("Song of Freyalise",type(enchantment)).
printed("Song of Freyalise",subtype(enchantment,"Saga")).
printed("Song of Freyalise",color(g)).
printed("Song of Freyalise",ability(("Song of Freyalise",1))).
ability(("Song of Freyalise",1),triggered).
lasting(("Song of Freyalise",1)).
ability(("Song of Freyalise",3),activated).
tap_cost(("Song of Freyalise",3)).
adds(("Song of Freyalise",3),mana(any_color,1)).
continuous(("Song of Freyalise",1),1,filter(battlefield(you),type(creature)),always).
change(("Song of Freyalise",1),1,add(ability(("Song of Freyalise",3)))).
printed("Song of Freyalise",ability(("Song of Freyalise",2))).
ability(("Song of Freyalise",2),triggered).
lasting(("Song of Freyalise",2)).
continuous(("Song of Freyalise",2),1,filter(target,anything),always).
change(("Song of Freyalise",2),1,add(keyword("vigilance"))).
change(("Song of Freyalise",2),1,add(keyword("trample"))).
change(("Song of Freyalise",2),1,add(keyword("indestructible"))).

card("Song of Inspiration").
legal("Song of Inspiration").
mana_value("Song of Inspiration",5).
cost_symbol("Song of Inspiration",1,g).
cost_symbol("Song of Inspiration",2,g).
identity("Song of Inspiration",g).
printed("Song of Inspiration",type(instant)).
printed("Song of Inspiration",color(g)).
printed("Song of Inspiration",ability(("Song of Inspiration",1))).
ability(("Song of Inspiration",1),spell).
targeted(("Song of Inspiration",1)).
unmodelled(("Song of Inspiration",1),mana,filter(self,anything)).

card("Song of Point Prime").
mana_value("Song of Point Prime",2).
cost_symbol("Song of Point Prime",1,b).
identity("Song of Point Prime",b).
printed("Song of Point Prime",type(sorcery)).
printed("Song of Point Prime",color(b)).
printed("Song of Point Prime",ability(("Song of Point Prime",1))).
ability(("Song of Point Prime",1),spell).

card("Song of Seasons").
mana_value("Song of Seasons",3).
cost_symbol("Song of Seasons",1,r).
cost_symbol("Song of Seasons",2,g).
identity("Song of Seasons",r).
identity("Song of Seasons",g).
printed("Song of Seasons",type(sorcery)).
printed("Song of Seasons",color(r)).
printed("Song of Seasons",color(g)).
printed("Song of Seasons",ability(("Song of Seasons",1))).
ability(("Song of Seasons",1),spell).

card("Song of Serenity").
legal("Song of Serenity").
mana_value("Song of Serenity",2).
cost_symbol("Song of Serenity",1,g).
identity("Song of Serenity",g).
printed("Song of Serenity",type(enchantment)).
printed("Song of Serenity",color(g)).
printed("Song of Serenity",ability(("Song of Serenity",1))).
ability(("Song of Serenity",1),static).

card("Song of Stupefaction").
legal("Song of Stupefaction").
mana_value("Song of Stupefaction",2).
cost_symbol("Song of Stupefaction",1,u).
identity("Song of Stupefaction",u).
printed("Song of Stupefaction",type(enchantment)).
printed("Song of Stupefaction",subtype(enchantment,"Aura")).
printed("Song of Stupefaction",color(u)).
printed("Song of Stupefaction",keyword("enchant")).
printed("Song of Stupefaction",ability(("Song of Stupefaction",1))).
ability(("Song of Stupefaction",1),static).
printed("Song of Stupefaction",ability(("Song of Stupefaction",2))).
ability(("Song of Stupefaction",2),triggered).
printed("Song of Stupefaction",ability(("Song of Stupefaction",3))).
ability(("Song of Stupefaction",3),static).
continuous(("Song of Stupefaction",3),1,filter(attached,anything),always).
change(("Song of Stupefaction",3),1,boost(product(-1,count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))),0)).

card("Song of the Dryads").
legal("Song of the Dryads").
mana_value("Song of the Dryads",3).
cost_symbol("Song of the Dryads",1,g).
identity("Song of the Dryads",g).
printed("Song of the Dryads",type(enchantment)).
printed("Song of the Dryads",subtype(enchantment,"Aura")).
printed("Song of the Dryads",color(g)).
printed("Song of the Dryads",keyword("enchant")).
printed("Song of the Dryads",ability(("Song of the Dryads",1))).
ability(("Song of the Dryads",1),static).
printed("Song of the Dryads",ability(("Song of the Dryads",2))).
ability(("Song of the Dryads",2),static).
continuous(("Song of the Dryads",2),1,filter(attached,anything),always).
change(("Song of the Dryads",2),1,clear(types)).
change(("Song of the Dryads",2),1,clear(colors)).
change(("Song of the Dryads",2),1,clear(subtypes(land))).
change(("Song of the Dryads",2),1,add(subtype(land,"Forest"))).
change(("Song of the Dryads",2),1,add(type(land))).

card("Song of the Worldsoul").
legal("Song of the Worldsoul").
mana_value("Song of the Worldsoul",6).
cost_symbol("Song of the Worldsoul",1,w).
cost_symbol("Song of the Worldsoul",2,w).
identity("Song of the Worldsoul",w).
printed("Song of the Worldsoul",type(enchantment)).
printed("Song of the Worldsoul",color(w)).
printed("Song of the Worldsoul",ability(("Song of the Worldsoul",1))).
ability(("Song of the Worldsoul",1),triggered).

card("Song of Totentanz").
legal("Song of Totentanz").
mana_value("Song of Totentanz",1).
cost_symbol("Song of Totentanz",1,r).
identity("Song of Totentanz",r).
printed("Song of Totentanz",type(sorcery)).
printed("Song of Totentanz",color(r)).
printed("Song of Totentanz",ability(("Song of Totentanz",1))).
ability(("Song of Totentanz",1),spell).
lasting(("Song of Totentanz",1)).
continuous(("Song of Totentanz",1),1,filter(battlefield(you),type(creature)),always).
change(("Song of Totentanz",1),1,add(keyword("haste"))).

card("Songbird, Sonic Screamer").
printed_size("Songbird, Sonic Screamer",2,1).
mana_value("Songbird, Sonic Screamer",2).
cost_symbol("Songbird, Sonic Screamer",1,b).
identity("Songbird, Sonic Screamer",b).
printed("Songbird, Sonic Screamer",supertype(legendary)).
printed("Songbird, Sonic Screamer",type(creature)).
printed("Songbird, Sonic Screamer",subtype(creature,"Human")).
printed("Songbird, Sonic Screamer",subtype(creature,"Villain")).
printed("Songbird, Sonic Screamer",color(b)).
printed("Songbird, Sonic Screamer",keyword("lifelink")).
printed("Songbird, Sonic Screamer",ability(("Songbird, Sonic Screamer",1))).
ability(("Songbird, Sonic Screamer",1),activated).
lasting(("Songbird, Sonic Screamer",1)).
on_source(("Songbird, Sonic Screamer",1)).
continuous(("Songbird, Sonic Screamer",1),1,filter(target,anything),always).
change(("Songbird, Sonic Screamer",1),1,add(keyword("flying"))).

card("Songbirds' Blessing").
legal("Songbirds' Blessing").
mana_value("Songbirds' Blessing",4).
cost_symbol("Songbirds' Blessing",1,w).
identity("Songbirds' Blessing",w).
printed("Songbirds' Blessing",type(enchantment)).
printed("Songbirds' Blessing",subtype(enchantment,"Aura")).
printed("Songbirds' Blessing",color(w)).
printed("Songbirds' Blessing",keyword("enchant")).
printed("Songbirds' Blessing",ability(("Songbirds' Blessing",1))).
ability(("Songbirds' Blessing",1),static).
printed("Songbirds' Blessing",ability(("Songbirds' Blessing",2))).
ability(("Songbirds' Blessing",2),triggered).

card("Songcrafter Mage").
legal("Songcrafter Mage").
printed_size("Songcrafter Mage",3,2).
mana_value("Songcrafter Mage",3).
cost_symbol("Songcrafter Mage",1,g).
cost_symbol("Songcrafter Mage",2,u).
cost_symbol("Songcrafter Mage",3,r).
identity("Songcrafter Mage",u).
identity("Songcrafter Mage",r).
identity("Songcrafter Mage",g).
printed("Songcrafter Mage",type(creature)).
printed("Songcrafter Mage",subtype(creature,"Human")).
printed("Songcrafter Mage",subtype(creature,"Bard")).
printed("Songcrafter Mage",color(u)).
printed("Songcrafter Mage",color(r)).
printed("Songcrafter Mage",color(g)).
printed("Songcrafter Mage",keyword("flash")).
printed("Songcrafter Mage",ability(("Songcrafter Mage",1))).
ability(("Songcrafter Mage",1),triggered).
targeted(("Songcrafter Mage",1)).
lasting(("Songcrafter Mage",1)).
continuous(("Songcrafter Mage",1),1,filter(target,anything),always).
change(("Songcrafter Mage",1),1,add(keyword("harmonize"))).

card("Songs of the Damned").
legal("Songs of the Damned").
mana_value("Songs of the Damned",1).
cost_symbol("Songs of the Damned",1,b).
identity("Songs of the Damned",b).
printed("Songs of the Damned",type(instant)).
printed("Songs of the Damned",color(b)).
printed("Songs of the Damned",ability(("Songs of the Damned",1))).
ability(("Songs of the Damned",1),spell).
adds(("Songs of the Damned",1),mana(b,count(filter(graveyard(you),type(creature))))).

card("Songstitcher").
legal("Songstitcher").
printed_size("Songstitcher",1,1).
mana_value("Songstitcher",1).
cost_symbol("Songstitcher",1,w).
identity("Songstitcher",w).
printed("Songstitcher",type(creature)).
printed("Songstitcher",subtype(creature,"Human")).
printed("Songstitcher",subtype(creature,"Cleric")).
printed("Songstitcher",color(w)).
printed("Songstitcher",ability(("Songstitcher",1))).
ability(("Songstitcher",1),activated).
targeted(("Songstitcher",1)).

card("Sonic Assault").
legal("Sonic Assault").
mana_value("Sonic Assault",3).
cost_symbol("Sonic Assault",1,u).
cost_symbol("Sonic Assault",2,r).
identity("Sonic Assault",u).
identity("Sonic Assault",r).
printed("Sonic Assault",type(instant)).
printed("Sonic Assault",color(u)).
printed("Sonic Assault",color(r)).
printed("Sonic Assault",keyword("jump-start")).
printed("Sonic Assault",ability(("Sonic Assault",1))).
ability(("Sonic Assault",1),spell).
targeted(("Sonic Assault",1)).

card("Sonic Burst").
legal("Sonic Burst").
mana_value("Sonic Burst",2).
cost_symbol("Sonic Burst",1,r).
identity("Sonic Burst",r).
printed("Sonic Burst",type(instant)).
printed("Sonic Burst",color(r)).
printed("Sonic Burst",ability(("Sonic Burst",1))).
ability(("Sonic Burst",1),spell).
targeted(("Sonic Burst",1)).

card("Sonic Screwdriver").
legal("Sonic Screwdriver").
mana_value("Sonic Screwdriver",3).
printed("Sonic Screwdriver",type(artifact)).
printed("Sonic Screwdriver",ability(("Sonic Screwdriver",1))).
ability(("Sonic Screwdriver",1),activated).
tap_cost(("Sonic Screwdriver",1)).
adds(("Sonic Screwdriver",1),mana(any_color,1)).
printed("Sonic Screwdriver",ability(("Sonic Screwdriver",2))).
ability(("Sonic Screwdriver",2),activated).
tap_cost(("Sonic Screwdriver",2)).
targeted(("Sonic Screwdriver",2)).
printed("Sonic Screwdriver",ability(("Sonic Screwdriver",3))).
ability(("Sonic Screwdriver",3),activated).
tap_cost(("Sonic Screwdriver",3)).
printed("Sonic Screwdriver",ability(("Sonic Screwdriver",4))).
ability(("Sonic Screwdriver",4),activated).
tap_cost(("Sonic Screwdriver",4)).
targeted(("Sonic Screwdriver",4)).

card("Sonic Seizure").
legal("Sonic Seizure").
mana_value("Sonic Seizure",1).
cost_symbol("Sonic Seizure",1,r).
identity("Sonic Seizure",r).
printed("Sonic Seizure",type(instant)).
printed("Sonic Seizure",color(r)).
printed("Sonic Seizure",ability(("Sonic Seizure",1))).
ability(("Sonic Seizure",1),spell).
targeted(("Sonic Seizure",1)).

card("Sonic Shrieker").
legal("Sonic Shrieker").
printed_size("Sonic Shrieker",4,4).
mana_value("Sonic Shrieker",5).
cost_symbol("Sonic Shrieker",1,r).
cost_symbol("Sonic Shrieker",2,w).
cost_symbol("Sonic Shrieker",3,b).
identity("Sonic Shrieker",w).
identity("Sonic Shrieker",b).
identity("Sonic Shrieker",r).
printed("Sonic Shrieker",type(creature)).
printed("Sonic Shrieker",subtype(creature,"Dragon")).
printed("Sonic Shrieker",color(w)).
printed("Sonic Shrieker",color(b)).
printed("Sonic Shrieker",color(r)).
printed("Sonic Shrieker",keyword("flying")).
printed("Sonic Shrieker",ability(("Sonic Shrieker",1))).
ability(("Sonic Shrieker",1),triggered).
targeted(("Sonic Shrieker",1)).

card("Sonic the Hedgehog").
printed_size("Sonic the Hedgehog",2,4).
mana_value("Sonic the Hedgehog",4).
cost_symbol("Sonic the Hedgehog",1,u).
cost_symbol("Sonic the Hedgehog",2,r).
cost_symbol("Sonic the Hedgehog",3,w).
identity("Sonic the Hedgehog",w).
identity("Sonic the Hedgehog",u).
identity("Sonic the Hedgehog",r).
printed("Sonic the Hedgehog",supertype(legendary)).
printed("Sonic the Hedgehog",type(creature)).
printed("Sonic the Hedgehog",subtype(creature,"Hedgehog")).
printed("Sonic the Hedgehog",subtype(creature,"Warrior")).
printed("Sonic the Hedgehog",color(w)).
printed("Sonic the Hedgehog",color(u)).
printed("Sonic the Hedgehog",color(r)).
printed("Sonic the Hedgehog",keyword("haste")).
printed("Sonic the Hedgehog",ability(("Sonic the Hedgehog",1))).
ability(("Sonic the Hedgehog",1),triggered).
printed("Sonic the Hedgehog",ability(("Sonic the Hedgehog",2))).
ability(("Sonic the Hedgehog",2),triggered).

card("Sonorous Howlbonder").
legal("Sonorous Howlbonder").
printed_size("Sonorous Howlbonder",2,2).
mana_value("Sonorous Howlbonder",3).
cost_symbol("Sonorous Howlbonder",1,b).
cost_symbol("Sonorous Howlbonder",1,r).
cost_symbol("Sonorous Howlbonder",2,b).
cost_symbol("Sonorous Howlbonder",2,r).
identity("Sonorous Howlbonder",b).
identity("Sonorous Howlbonder",r).
printed("Sonorous Howlbonder",type(creature)).
printed("Sonorous Howlbonder",subtype(creature,"Human")).
printed("Sonorous Howlbonder",subtype(creature,"Warrior")).
printed("Sonorous Howlbonder",color(b)).
printed("Sonorous Howlbonder",color(r)).
printed("Sonorous Howlbonder",keyword("menace")).
printed("Sonorous Howlbonder",ability(("Sonorous Howlbonder",1))).
ability(("Sonorous Howlbonder",1),static).

card("Sontaran General").
legal("Sontaran General").
printed_size("Sontaran General",5,5).
mana_value("Sontaran General",5).
cost_symbol("Sontaran General",1,r).
identity("Sontaran General",r).
printed("Sontaran General",type(creature)).
printed("Sontaran General",subtype(creature,"Alien")).
printed("Sontaran General",subtype(creature,"Soldier")).
printed("Sontaran General",color(r)).
printed("Sontaran General",keyword("trample")).
printed("Sontaran General",keyword("haste")).
printed("Sontaran General",ability(("Sontaran General",1))).
ability(("Sontaran General",1),triggered).
targeted(("Sontaran General",1)).

card("Soot Imp").
legal("Soot Imp").
printed_size("Soot Imp",1,2).
mana_value("Soot Imp",3).
cost_symbol("Soot Imp",1,b).
cost_symbol("Soot Imp",2,b).
identity("Soot Imp",b).
printed("Soot Imp",type(creature)).
printed("Soot Imp",subtype(creature,"Imp")).
printed("Soot Imp",color(b)).
printed("Soot Imp",keyword("flying")).
printed("Soot Imp",ability(("Soot Imp",1))).
ability(("Soot Imp",1),triggered).

card("Sootfeather Flock").
legal("Sootfeather Flock").
printed_size("Sootfeather Flock",3,2).
mana_value("Sootfeather Flock",5).
cost_symbol("Sootfeather Flock",1,b).
identity("Sootfeather Flock",b).
printed("Sootfeather Flock",type(creature)).
printed("Sootfeather Flock",subtype(creature,"Bird")).
printed("Sootfeather Flock",color(b)).
printed("Sootfeather Flock",keyword("flying")).
printed("Sootfeather Flock",keyword("morph")).

card("Soothing Balm").
legal("Soothing Balm").
mana_value("Soothing Balm",2).
cost_symbol("Soothing Balm",1,w).
identity("Soothing Balm",w).
printed("Soothing Balm",type(instant)).
printed("Soothing Balm",color(w)).
printed("Soothing Balm",ability(("Soothing Balm",1))).
ability(("Soothing Balm",1),spell).
targeted(("Soothing Balm",1)).

card("Soothing of Sméagol").
legal("Soothing of Sméagol").
mana_value("Soothing of Sméagol",2).
cost_symbol("Soothing of Sméagol",1,u).
identity("Soothing of Sméagol",u).
printed("Soothing of Sméagol",type(instant)).
printed("Soothing of Sméagol",color(u)).
printed("Soothing of Sméagol",ability(("Soothing of Sméagol",1))).
ability(("Soothing of Sméagol",1),spell).
targeted(("Soothing of Sméagol",1)).
lasting(("Soothing of Sméagol",1)).
continuous(("Soothing of Sméagol",1),1,filter(target,anything),always).
change(("Soothing of Sméagol",1),1,add(supertype(legendary))).

card("Soothsayer Adept").
legal("Soothsayer Adept").
printed_size("Soothsayer Adept",1,3).
mana_value("Soothsayer Adept",2).
cost_symbol("Soothsayer Adept",1,u).
identity("Soothsayer Adept",u).
printed("Soothsayer Adept",type(creature)).
printed("Soothsayer Adept",subtype(creature,"Merfolk")).
printed("Soothsayer Adept",subtype(creature,"Wizard")).
printed("Soothsayer Adept",color(u)).
printed("Soothsayer Adept",ability(("Soothsayer Adept",1))).
ability(("Soothsayer Adept",1),activated).
tap_cost(("Soothsayer Adept",1)).

card("Soothsaying").
legal("Soothsaying").
mana_value("Soothsaying",1).
cost_symbol("Soothsaying",1,u).
identity("Soothsaying",u).
printed("Soothsaying",type(enchantment)).
printed("Soothsaying",color(u)).
printed("Soothsaying",ability(("Soothsaying",1))).
ability(("Soothsaying",1),activated).
printed("Soothsaying",ability(("Soothsaying",2))).
ability(("Soothsaying",2),activated).

card("Sootstoke Kindler").
legal("Sootstoke Kindler").
printed_size("Sootstoke Kindler",1,1).
mana_value("Sootstoke Kindler",2).
cost_symbol("Sootstoke Kindler",1,b).
cost_symbol("Sootstoke Kindler",1,r).
identity("Sootstoke Kindler",b).
identity("Sootstoke Kindler",r).
printed("Sootstoke Kindler",type(creature)).
printed("Sootstoke Kindler",subtype(creature,"Elemental")).
printed("Sootstoke Kindler",subtype(creature,"Shaman")).
printed("Sootstoke Kindler",color(b)).
printed("Sootstoke Kindler",color(r)).
printed("Sootstoke Kindler",keyword("haste")).
printed("Sootstoke Kindler",ability(("Sootstoke Kindler",1))).
ability(("Sootstoke Kindler",1),activated).
tap_cost(("Sootstoke Kindler",1)).
targeted(("Sootstoke Kindler",1)).
lasting(("Sootstoke Kindler",1)).
continuous(("Sootstoke Kindler",1),1,filter(target,anything),always).
change(("Sootstoke Kindler",1),1,add(keyword("haste"))).

card("Sootwalkers").
legal("Sootwalkers").
printed_size("Sootwalkers",3,3).
mana_value("Sootwalkers",4).
cost_symbol("Sootwalkers",1,b).
cost_symbol("Sootwalkers",1,r).
cost_symbol("Sootwalkers",2,b).
cost_symbol("Sootwalkers",2,r).
identity("Sootwalkers",b).
identity("Sootwalkers",r).
printed("Sootwalkers",type(creature)).
printed("Sootwalkers",subtype(creature,"Elemental")).
printed("Sootwalkers",subtype(creature,"Rogue")).
printed("Sootwalkers",color(b)).
printed("Sootwalkers",color(r)).
printed("Sootwalkers",ability(("Sootwalkers",1))).
ability(("Sootwalkers",1),static).

card("Soovril, Patient Antiquarian").
printed_size("Soovril, Patient Antiquarian",2,3).
mana_value("Soovril, Patient Antiquarian",2).
cost_symbol("Soovril, Patient Antiquarian",1,r).
cost_symbol("Soovril, Patient Antiquarian",2,w).
identity("Soovril, Patient Antiquarian",w).
identity("Soovril, Patient Antiquarian",r).
printed("Soovril, Patient Antiquarian",supertype(legendary)).
printed("Soovril, Patient Antiquarian",type(creature)).
printed("Soovril, Patient Antiquarian",subtype(creature,"Orc")).
printed("Soovril, Patient Antiquarian",subtype(creature,"Cleric")).
printed("Soovril, Patient Antiquarian",color(w)).
printed("Soovril, Patient Antiquarian",color(r)).
printed("Soovril, Patient Antiquarian",keyword("vigilance")).
printed("Soovril, Patient Antiquarian",ability(("Soovril, Patient Antiquarian",1))).
ability(("Soovril, Patient Antiquarian",1),activated).
tap_cost(("Soovril, Patient Antiquarian",1)).
targeted(("Soovril, Patient Antiquarian",1)).
lasting(("Soovril, Patient Antiquarian",1)).
continuous(("Soovril, Patient Antiquarian",1),1,filter(target,anything),always).
change(("Soovril, Patient Antiquarian",1),1,add(keyword("suspend"))).

card("Sophia, Dogged Detective").
legal("Sophia, Dogged Detective").
printed_size("Sophia, Dogged Detective",3,4).
mana_value("Sophia, Dogged Detective",4).
cost_symbol("Sophia, Dogged Detective",1,g).
cost_symbol("Sophia, Dogged Detective",2,w).
cost_symbol("Sophia, Dogged Detective",3,u).
identity("Sophia, Dogged Detective",w).
identity("Sophia, Dogged Detective",u).
identity("Sophia, Dogged Detective",g).
printed("Sophia, Dogged Detective",supertype(legendary)).
printed("Sophia, Dogged Detective",type(creature)).
printed("Sophia, Dogged Detective",subtype(creature,"Human")).
printed("Sophia, Dogged Detective",subtype(creature,"Detective")).
printed("Sophia, Dogged Detective",color(w)).
printed("Sophia, Dogged Detective",color(u)).
printed("Sophia, Dogged Detective",color(g)).
printed("Sophia, Dogged Detective",ability(("Sophia, Dogged Detective",1))).
ability(("Sophia, Dogged Detective",1),triggered).
printed("Sophia, Dogged Detective",ability(("Sophia, Dogged Detective",2))).
ability(("Sophia, Dogged Detective",2),activated).
printed("Sophia, Dogged Detective",ability(("Sophia, Dogged Detective",3))).
ability(("Sophia, Dogged Detective",3),triggered).

card("Sophic Centaur").
legal("Sophic Centaur").
printed_size("Sophic Centaur",1,1).
mana_value("Sophic Centaur",4).
cost_symbol("Sophic Centaur",1,g).
identity("Sophic Centaur",g).
printed("Sophic Centaur",type(creature)).
printed("Sophic Centaur",subtype(creature,"Centaur")).
printed("Sophic Centaur",subtype(creature,"Spellshaper")).
printed("Sophic Centaur",color(g)).
printed("Sophic Centaur",ability(("Sophic Centaur",1))).
ability(("Sophic Centaur",1),activated).
tap_cost(("Sophic Centaur",1)).

card("Sophina, Spearsage Deserter").
legal("Sophina, Spearsage Deserter").
printed_size("Sophina, Spearsage Deserter",4,4).
mana_value("Sophina, Spearsage Deserter",4).
cost_symbol("Sophina, Spearsage Deserter",1,r).
cost_symbol("Sophina, Spearsage Deserter",2,w).
identity("Sophina, Spearsage Deserter",w).
identity("Sophina, Spearsage Deserter",r).
printed("Sophina, Spearsage Deserter",supertype(legendary)).
printed("Sophina, Spearsage Deserter",type(creature)).
printed("Sophina, Spearsage Deserter",subtype(creature,"Human")).
printed("Sophina, Spearsage Deserter",subtype(creature,"Soldier")).
printed("Sophina, Spearsage Deserter",color(w)).
printed("Sophina, Spearsage Deserter",color(r)).
printed("Sophina, Spearsage Deserter",keyword("menace")).
printed("Sophina, Spearsage Deserter",keyword("partner")).
printed("Sophina, Spearsage Deserter",ability(("Sophina, Spearsage Deserter",1))).
ability(("Sophina, Spearsage Deserter",1),triggered).

card("Soporific Springs").
legal("Soporific Springs").
identity("Soporific Springs",u).
printed("Soporific Springs",type(land)).
printed("Soporific Springs",ability(("Soporific Springs",1))).
ability(("Soporific Springs",1),static).
printed("Soporific Springs",ability(("Soporific Springs",2))).
ability(("Soporific Springs",2),activated).
tap_cost(("Soporific Springs",2)).
adds(("Soporific Springs",2),mana(u,1)).
face_of("Soporific Springs","Sink into Stupor // Soporific Springs",2).

card("Soramaro, First to Dream").
legal("Soramaro, First to Dream").
printed_size("Soramaro, First to Dream",0,0).
mana_value("Soramaro, First to Dream",6).
cost_symbol("Soramaro, First to Dream",1,u).
cost_symbol("Soramaro, First to Dream",2,u).
identity("Soramaro, First to Dream",u).
printed("Soramaro, First to Dream",supertype(legendary)).
printed("Soramaro, First to Dream",type(creature)).
printed("Soramaro, First to Dream",subtype(creature,"Spirit")).
printed("Soramaro, First to Dream",color(u)).
printed("Soramaro, First to Dream",keyword("flying")).
printed("Soramaro, First to Dream",ability(("Soramaro, First to Dream",1))).
ability(("Soramaro, First to Dream",1),static).
continuous(("Soramaro, First to Dream",1),1,filter(self,anything),always).
change(("Soramaro, First to Dream",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Soramaro, First to Dream",ability(("Soramaro, First to Dream",2))).
ability(("Soramaro, First to Dream",2),activated).

card("Soratami Cloud Chariot").
legal("Soratami Cloud Chariot").
mana_value("Soratami Cloud Chariot",5).
printed("Soratami Cloud Chariot",type(artifact)).
printed("Soratami Cloud Chariot",ability(("Soratami Cloud Chariot",1))).
ability(("Soratami Cloud Chariot",1),activated).
targeted(("Soratami Cloud Chariot",1)).
lasting(("Soratami Cloud Chariot",1)).
continuous(("Soratami Cloud Chariot",1),1,filter(target,anything),always).
change(("Soratami Cloud Chariot",1),1,add(keyword("flying"))).
printed("Soratami Cloud Chariot",ability(("Soratami Cloud Chariot",2))).
ability(("Soratami Cloud Chariot",2),activated).
targeted(("Soratami Cloud Chariot",2)).

card("Soratami Cloudskater").
legal("Soratami Cloudskater").
printed_size("Soratami Cloudskater",1,1).
mana_value("Soratami Cloudskater",2).
cost_symbol("Soratami Cloudskater",1,u).
identity("Soratami Cloudskater",u).
printed("Soratami Cloudskater",type(creature)).
printed("Soratami Cloudskater",subtype(creature,"Moonfolk")).
printed("Soratami Cloudskater",subtype(creature,"Rogue")).
printed("Soratami Cloudskater",color(u)).
printed("Soratami Cloudskater",keyword("flying")).
printed("Soratami Cloudskater",ability(("Soratami Cloudskater",1))).
ability(("Soratami Cloudskater",1),activated).

card("Soratami Mindsweeper").
legal("Soratami Mindsweeper").
printed_size("Soratami Mindsweeper",1,4).
mana_value("Soratami Mindsweeper",4).
cost_symbol("Soratami Mindsweeper",1,u).
identity("Soratami Mindsweeper",u).
printed("Soratami Mindsweeper",type(creature)).
printed("Soratami Mindsweeper",subtype(creature,"Moonfolk")).
printed("Soratami Mindsweeper",subtype(creature,"Wizard")).
printed("Soratami Mindsweeper",color(u)).
printed("Soratami Mindsweeper",keyword("flying")).
printed("Soratami Mindsweeper",ability(("Soratami Mindsweeper",1))).
ability(("Soratami Mindsweeper",1),activated).
targeted(("Soratami Mindsweeper",1)).

card("Soratami Mirror-Guard").
legal("Soratami Mirror-Guard").
printed_size("Soratami Mirror-Guard",3,1).
mana_value("Soratami Mirror-Guard",4).
cost_symbol("Soratami Mirror-Guard",1,u).
identity("Soratami Mirror-Guard",u).
printed("Soratami Mirror-Guard",type(creature)).
printed("Soratami Mirror-Guard",subtype(creature,"Moonfolk")).
printed("Soratami Mirror-Guard",subtype(creature,"Wizard")).
printed("Soratami Mirror-Guard",color(u)).
printed("Soratami Mirror-Guard",keyword("flying")).
printed("Soratami Mirror-Guard",ability(("Soratami Mirror-Guard",1))).
ability(("Soratami Mirror-Guard",1),activated).
targeted(("Soratami Mirror-Guard",1)).

card("Soratami Mirror-Mage").
legal("Soratami Mirror-Mage").
printed_size("Soratami Mirror-Mage",2,1).
mana_value("Soratami Mirror-Mage",4).
cost_symbol("Soratami Mirror-Mage",1,u).
identity("Soratami Mirror-Mage",u).
printed("Soratami Mirror-Mage",type(creature)).
printed("Soratami Mirror-Mage",subtype(creature,"Moonfolk")).
printed("Soratami Mirror-Mage",subtype(creature,"Wizard")).
printed("Soratami Mirror-Mage",color(u)).
printed("Soratami Mirror-Mage",keyword("flying")).
printed("Soratami Mirror-Mage",ability(("Soratami Mirror-Mage",1))).
ability(("Soratami Mirror-Mage",1),activated).
targeted(("Soratami Mirror-Mage",1)).

card("Soratami Rainshaper").
legal("Soratami Rainshaper").
printed_size("Soratami Rainshaper",2,1).
mana_value("Soratami Rainshaper",3).
cost_symbol("Soratami Rainshaper",1,u).
identity("Soratami Rainshaper",u).
printed("Soratami Rainshaper",type(creature)).
printed("Soratami Rainshaper",subtype(creature,"Moonfolk")).
printed("Soratami Rainshaper",subtype(creature,"Wizard")).
printed("Soratami Rainshaper",color(u)).
printed("Soratami Rainshaper",keyword("flying")).
printed("Soratami Rainshaper",ability(("Soratami Rainshaper",1))).
ability(("Soratami Rainshaper",1),activated).
targeted(("Soratami Rainshaper",1)).
lasting(("Soratami Rainshaper",1)).
continuous(("Soratami Rainshaper",1),1,filter(target,anything),always).
change(("Soratami Rainshaper",1),1,add(keyword("shroud"))).

card("Soratami Savant").
legal("Soratami Savant").
printed_size("Soratami Savant",2,2).
mana_value("Soratami Savant",4).
cost_symbol("Soratami Savant",1,u).
cost_symbol("Soratami Savant",2,u).
identity("Soratami Savant",u).
printed("Soratami Savant",type(creature)).
printed("Soratami Savant",subtype(creature,"Moonfolk")).
printed("Soratami Savant",subtype(creature,"Wizard")).
printed("Soratami Savant",color(u)).
printed("Soratami Savant",keyword("flying")).
printed("Soratami Savant",ability(("Soratami Savant",1))).
ability(("Soratami Savant",1),activated).
targeted(("Soratami Savant",1)).

card("Soratami Seer").
legal("Soratami Seer").
printed_size("Soratami Seer",2,3).
mana_value("Soratami Seer",5).
cost_symbol("Soratami Seer",1,u).
identity("Soratami Seer",u).
printed("Soratami Seer",type(creature)).
printed("Soratami Seer",subtype(creature,"Moonfolk")).
printed("Soratami Seer",subtype(creature,"Wizard")).
printed("Soratami Seer",color(u)).
printed("Soratami Seer",keyword("flying")).
printed("Soratami Seer",ability(("Soratami Seer",1))).
ability(("Soratami Seer",1),activated).

card("Soraya the Falconer").
legal("Soraya the Falconer").
printed_size("Soraya the Falconer",2,2).
mana_value("Soraya the Falconer",3).
cost_symbol("Soraya the Falconer",1,w).
cost_symbol("Soraya the Falconer",2,w).
identity("Soraya the Falconer",w).
printed("Soraya the Falconer",supertype(legendary)).
printed("Soraya the Falconer",type(creature)).
printed("Soraya the Falconer",subtype(creature,"Human")).
printed("Soraya the Falconer",color(w)).
printed("Soraya the Falconer",ability(("Soraya the Falconer",1))).
ability(("Soraya the Falconer",1),static).
continuous(("Soraya the Falconer",1),1,filter(battlefield(everyone),both(subtype(creature,"Bird"),type(creature))),always).
change(("Soraya the Falconer",1),1,boost(1,1)).
printed("Soraya the Falconer",ability(("Soraya the Falconer",2))).
ability(("Soraya the Falconer",2),activated).
targeted(("Soraya the Falconer",2)).
lasting(("Soraya the Falconer",2)).
continuous(("Soraya the Falconer",2),1,filter(target,anything),always).
change(("Soraya the Falconer",2),1,add(keyword("banding"))).

card("Sorcerer").
token_card("Sorcerer").
printed("Sorcerer",type(enchantment)).
printed("Sorcerer",subtype(enchantment,"Aura")).
printed("Sorcerer",subtype(enchantment,"Role")).
printed("Sorcerer",keyword("enchant")).
printed("Sorcerer",ability(("Sorcerer",1))).
ability(("Sorcerer",1),static).
printed("Sorcerer",ability(("Sorcerer",2))).
ability(("Sorcerer",2),static).
ability(("Sorcerer",3),triggered).
continuous(("Sorcerer",2),1,filter(attached,anything),always).
change(("Sorcerer",2),1,boost(1,1)).
change(("Sorcerer",2),1,add(ability(("Sorcerer",3)))).

card("Sorcerer Class").
legal("Sorcerer Class").
mana_value("Sorcerer Class",2).
cost_symbol("Sorcerer Class",1,u).
cost_symbol("Sorcerer Class",2,r).
identity("Sorcerer Class",u).
identity("Sorcerer Class",r).
printed("Sorcerer Class",type(enchantment)).
printed("Sorcerer Class",subtype(enchantment,"Class")).
printed("Sorcerer Class",color(u)).
printed("Sorcerer Class",color(r)).
printed("Sorcerer Class",ability(("Sorcerer Class",1))).
ability(("Sorcerer Class",1),triggered).
printed("Sorcerer Class",ability(("Sorcerer Class",2))).
ability(("Sorcerer Class",2),activated).
printed("Sorcerer Class",ability(("Sorcerer Class",3))).
ability(("Sorcerer Class",3),static).
ability(("Sorcerer Class",6),activated).
tap_cost(("Sorcerer Class",6)).
adds(("Sorcerer Class",6),mana(or(u,r),1)).
spending(("Sorcerer Class",6),only_to(other)).
continuous(("Sorcerer Class",3),1,filter(battlefield(you),type(creature)),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Sorcerer Class",3),1,add(ability(("Sorcerer Class",6)))).
printed("Sorcerer Class",ability(("Sorcerer Class",4))).
ability(("Sorcerer Class",4),activated).
printed("Sorcerer Class",ability(("Sorcerer Class",5))).
ability(("Sorcerer Class",5),static).
ability(("Sorcerer Class",7),triggered).
continuous(("Sorcerer Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Sorcerer Class",5),1,add(ability(("Sorcerer Class",7)))).

card("Sorcerer of the Fang").
legal("Sorcerer of the Fang").
printed_size("Sorcerer of the Fang",1,3).
mana_value("Sorcerer of the Fang",2).
cost_symbol("Sorcerer of the Fang",1,b).
identity("Sorcerer of the Fang",b).
printed("Sorcerer of the Fang",type(creature)).
printed("Sorcerer of the Fang",subtype(creature,"Human")).
printed("Sorcerer of the Fang",subtype(creature,"Wizard")).
printed("Sorcerer of the Fang",subtype(creature,"Sorcerer")).
printed("Sorcerer of the Fang",color(b)).
printed("Sorcerer of the Fang",ability(("Sorcerer of the Fang",1))).
ability(("Sorcerer of the Fang",1),activated).
tap_cost(("Sorcerer of the Fang",1)).
targeted(("Sorcerer of the Fang",1)).

card("Sorcerer's Broom").
legal("Sorcerer's Broom").
printed_size("Sorcerer's Broom",2,1).
mana_value("Sorcerer's Broom",2).
printed("Sorcerer's Broom",type(artifact)).
printed("Sorcerer's Broom",type(creature)).
printed("Sorcerer's Broom",subtype(creature,"Spirit")).
printed("Sorcerer's Broom",ability(("Sorcerer's Broom",1))).
ability(("Sorcerer's Broom",1),triggered).

card("Sorcerer's Strongbox").
legal("Sorcerer's Strongbox").
mana_value("Sorcerer's Strongbox",4).
printed("Sorcerer's Strongbox",type(artifact)).
printed("Sorcerer's Strongbox",ability(("Sorcerer's Strongbox",1))).
ability(("Sorcerer's Strongbox",1),activated).
tap_cost(("Sorcerer's Strongbox",1)).

card("Sorcerer's Wand").
legal("Sorcerer's Wand").
mana_value("Sorcerer's Wand",1).
printed("Sorcerer's Wand",type(artifact)).
printed("Sorcerer's Wand",subtype(artifact,"Equipment")).
printed("Sorcerer's Wand",keyword("equip")).
printed("Sorcerer's Wand",ability(("Sorcerer's Wand",1))).
ability(("Sorcerer's Wand",1),static).
ability(("Sorcerer's Wand",3),activated).
tap_cost(("Sorcerer's Wand",3)).
targeted(("Sorcerer's Wand",3)).
continuous(("Sorcerer's Wand",1),1,filter(attached,anything),always).
change(("Sorcerer's Wand",1),1,add(ability(("Sorcerer's Wand",3)))).
printed("Sorcerer's Wand",ability(("Sorcerer's Wand",2))).
ability(("Sorcerer's Wand",2),activated).
targeted(("Sorcerer's Wand",2)).

card("Sorceress Queen").
legal("Sorceress Queen").
printed_size("Sorceress Queen",1,1).
mana_value("Sorceress Queen",3).
cost_symbol("Sorceress Queen",1,b).
cost_symbol("Sorceress Queen",2,b).
identity("Sorceress Queen",b).
printed("Sorceress Queen",type(creature)).
printed("Sorceress Queen",subtype(creature,"Human")).
printed("Sorceress Queen",subtype(creature,"Wizard")).
printed("Sorceress Queen",subtype(creature,"Sorcerer")).
printed("Sorceress Queen",color(b)).
printed("Sorceress Queen",ability(("Sorceress Queen",1))).
ability(("Sorceress Queen",1),activated).
tap_cost(("Sorceress Queen",1)).
targeted(("Sorceress Queen",1)).
lasting(("Sorceress Queen",1)).
continuous(("Sorceress Queen",1),1,filter(target,anything),always).
change(("Sorceress Queen",1),1,set_size(0,2)).

card("Sorceress's Schemes").
legal("Sorceress's Schemes").
mana_value("Sorceress's Schemes",4).
cost_symbol("Sorceress's Schemes",1,r).
identity("Sorceress's Schemes",r).
printed("Sorceress's Schemes",type(sorcery)).
printed("Sorceress's Schemes",color(r)).
printed("Sorceress's Schemes",keyword("flashback")).
printed("Sorceress's Schemes",ability(("Sorceress's Schemes",1))).
ability(("Sorceress's Schemes",1),spell).
targeted(("Sorceress's Schemes",1)).
adds(("Sorceress's Schemes",1),mana(r,1)).

card("Sorcerous Sight").
legal("Sorcerous Sight").
mana_value("Sorcerous Sight",1).
cost_symbol("Sorcerous Sight",1,u).
identity("Sorcerous Sight",u).
printed("Sorcerous Sight",type(sorcery)).
printed("Sorcerous Sight",color(u)).
printed("Sorcerous Sight",ability(("Sorcerous Sight",1))).
ability(("Sorcerous Sight",1),spell).
targeted(("Sorcerous Sight",1)).

card("Sorcerous Spyglass").
legal("Sorcerous Spyglass").
mana_value("Sorcerous Spyglass",2).
printed("Sorcerous Spyglass",type(artifact)).
choice("Sorcerous Spyglass",name,names).
printed("Sorcerous Spyglass",ability(("Sorcerous Spyglass",1))).
ability(("Sorcerous Spyglass",1),static).
printed("Sorcerous Spyglass",ability(("Sorcerous Spyglass",2))).
ability(("Sorcerous Spyglass",2),static).

card("Sorcerous Squall").
legal("Sorcerous Squall").
mana_value("Sorcerous Squall",9).
cost_symbol("Sorcerous Squall",1,u).
cost_symbol("Sorcerous Squall",2,u).
cost_symbol("Sorcerous Squall",3,u).
identity("Sorcerous Squall",u).
printed("Sorcerous Squall",type(sorcery)).
printed("Sorcerous Squall",color(u)).
printed("Sorcerous Squall",keyword("delve")).
printed("Sorcerous Squall",ability(("Sorcerous Squall",1))).
ability(("Sorcerous Squall",1),spell).
targeted(("Sorcerous Squall",1)).

card("Sorin, Grim Nemesis").
legal("Sorin, Grim Nemesis").
mana_value("Sorin, Grim Nemesis",6).
cost_symbol("Sorin, Grim Nemesis",1,w).
cost_symbol("Sorin, Grim Nemesis",2,b).
identity("Sorin, Grim Nemesis",w).
identity("Sorin, Grim Nemesis",b).
printed("Sorin, Grim Nemesis",supertype(legendary)).
printed("Sorin, Grim Nemesis",type(planeswalker)).
printed("Sorin, Grim Nemesis",subtype(planeswalker,"Sorin")).
printed("Sorin, Grim Nemesis",color(w)).
printed("Sorin, Grim Nemesis",color(b)).
printed("Sorin, Grim Nemesis",ability(("Sorin, Grim Nemesis",1))).
ability(("Sorin, Grim Nemesis",1),loyalty).
printed("Sorin, Grim Nemesis",ability(("Sorin, Grim Nemesis",2))).
ability(("Sorin, Grim Nemesis",2),loyalty).
targeted(("Sorin, Grim Nemesis",2)).
printed("Sorin, Grim Nemesis",ability(("Sorin, Grim Nemesis",3))).
ability(("Sorin, Grim Nemesis",3),loyalty).

card("Sorin, Imperious Bloodlord").
legal("Sorin, Imperious Bloodlord").
mana_value("Sorin, Imperious Bloodlord",3).
cost_symbol("Sorin, Imperious Bloodlord",1,b).
identity("Sorin, Imperious Bloodlord",b).
printed("Sorin, Imperious Bloodlord",supertype(legendary)).
printed("Sorin, Imperious Bloodlord",type(planeswalker)).
printed("Sorin, Imperious Bloodlord",subtype(planeswalker,"Sorin")).
printed("Sorin, Imperious Bloodlord",color(b)).
printed("Sorin, Imperious Bloodlord",ability(("Sorin, Imperious Bloodlord",1))).
ability(("Sorin, Imperious Bloodlord",1),loyalty).
targeted(("Sorin, Imperious Bloodlord",1)).
lasting(("Sorin, Imperious Bloodlord",1)).
continuous(("Sorin, Imperious Bloodlord",1),1,filter(target,anything),always).
change(("Sorin, Imperious Bloodlord",1),1,add(keyword("deathtouch"))).
change(("Sorin, Imperious Bloodlord",1),1,add(keyword("lifelink"))).
printed("Sorin, Imperious Bloodlord",ability(("Sorin, Imperious Bloodlord",2))).
ability(("Sorin, Imperious Bloodlord",2),loyalty).
printed("Sorin, Imperious Bloodlord",ability(("Sorin, Imperious Bloodlord",3))).
ability(("Sorin, Imperious Bloodlord",3),loyalty).

card("Sorin, Lord of Innistrad").
legal("Sorin, Lord of Innistrad").
mana_value("Sorin, Lord of Innistrad",4).
cost_symbol("Sorin, Lord of Innistrad",1,w).
cost_symbol("Sorin, Lord of Innistrad",2,b).
identity("Sorin, Lord of Innistrad",w).
identity("Sorin, Lord of Innistrad",b).
printed("Sorin, Lord of Innistrad",supertype(legendary)).
printed("Sorin, Lord of Innistrad",type(planeswalker)).
printed("Sorin, Lord of Innistrad",subtype(planeswalker,"Sorin")).
printed("Sorin, Lord of Innistrad",color(w)).
printed("Sorin, Lord of Innistrad",color(b)).
printed("Sorin, Lord of Innistrad",ability(("Sorin, Lord of Innistrad",1))).
ability(("Sorin, Lord of Innistrad",1),loyalty).
printed("Sorin, Lord of Innistrad",ability(("Sorin, Lord of Innistrad",2))).
ability(("Sorin, Lord of Innistrad",2),loyalty).
lasting(("Sorin, Lord of Innistrad",2)).
emblem(("Sorin, Lord of Innistrad",2)).
continuous(("Sorin, Lord of Innistrad",2),1,filter(battlefield(you),type(creature)),always).
change(("Sorin, Lord of Innistrad",2),1,boost(1,0)).
printed("Sorin, Lord of Innistrad",ability(("Sorin, Lord of Innistrad",3))).
ability(("Sorin, Lord of Innistrad",3),loyalty).
targeted(("Sorin, Lord of Innistrad",3)).

card("Sorin, Lord of Innistrad Emblem").
token_card("Sorin, Lord of Innistrad Emblem").
printed("Sorin, Lord of Innistrad Emblem",ability(("Sorin, Lord of Innistrad Emblem",1))).
ability(("Sorin, Lord of Innistrad Emblem",1),static).
lasting(("Sorin, Lord of Innistrad Emblem",1)).
emblem(("Sorin, Lord of Innistrad Emblem",1)).
continuous(("Sorin, Lord of Innistrad Emblem",1),1,filter(battlefield(you),type(creature)),always).
change(("Sorin, Lord of Innistrad Emblem",1),1,boost(1,0)).

card("Sorin Markov").
legal("Sorin Markov").
mana_value("Sorin Markov",6).
cost_symbol("Sorin Markov",1,b).
cost_symbol("Sorin Markov",2,b).
cost_symbol("Sorin Markov",3,b).
identity("Sorin Markov",b).
printed("Sorin Markov",supertype(legendary)).
printed("Sorin Markov",type(planeswalker)).
printed("Sorin Markov",subtype(planeswalker,"Sorin")).
printed("Sorin Markov",color(b)).
printed("Sorin Markov",ability(("Sorin Markov",1))).
ability(("Sorin Markov",1),loyalty).
targeted(("Sorin Markov",1)).
printed("Sorin Markov",ability(("Sorin Markov",2))).
ability(("Sorin Markov",2),loyalty).
targeted(("Sorin Markov",2)).
printed("Sorin Markov",ability(("Sorin Markov",3))).
ability(("Sorin Markov",3),loyalty).
targeted(("Sorin Markov",3)).

card("Sorin of House Markov").
legal("Sorin of House Markov").
printed_size("Sorin of House Markov",1,4).
mana_value("Sorin of House Markov",2).
cost_symbol("Sorin of House Markov",1,b).
identity("Sorin of House Markov",w).
identity("Sorin of House Markov",b).
printed("Sorin of House Markov",supertype(legendary)).
printed("Sorin of House Markov",type(creature)).
printed("Sorin of House Markov",subtype(creature,"Human")).
printed("Sorin of House Markov",subtype(creature,"Noble")).
printed("Sorin of House Markov",color(b)).
printed("Sorin of House Markov",keyword("lifelink")).
printed("Sorin of House Markov",keyword("extort")).
printed("Sorin of House Markov",ability(("Sorin of House Markov",1))).
ability(("Sorin of House Markov",1),triggered).
face_of("Sorin of House Markov","Sorin of House Markov // Sorin, Ravenous Neonate",1).

card("Sorin, Ravenous Neonate").
legal("Sorin, Ravenous Neonate").
mana_value("Sorin, Ravenous Neonate",2).
identity("Sorin, Ravenous Neonate",w).
identity("Sorin, Ravenous Neonate",b).
printed("Sorin, Ravenous Neonate",supertype(legendary)).
printed("Sorin, Ravenous Neonate",type(planeswalker)).
printed("Sorin, Ravenous Neonate",subtype(planeswalker,"Sorin")).
printed("Sorin, Ravenous Neonate",color(w)).
printed("Sorin, Ravenous Neonate",color(b)).
printed("Sorin, Ravenous Neonate",keyword("extort")).
printed("Sorin, Ravenous Neonate",ability(("Sorin, Ravenous Neonate",1))).
ability(("Sorin, Ravenous Neonate",1),loyalty).
printed("Sorin, Ravenous Neonate",ability(("Sorin, Ravenous Neonate",2))).
ability(("Sorin, Ravenous Neonate",2),loyalty).
targeted(("Sorin, Ravenous Neonate",2)).
printed("Sorin, Ravenous Neonate",ability(("Sorin, Ravenous Neonate",3))).
ability(("Sorin, Ravenous Neonate",3),loyalty).
targeted(("Sorin, Ravenous Neonate",3)).
lasting(("Sorin, Ravenous Neonate",3)).
continuous(("Sorin, Ravenous Neonate",3),1,filter(target,anything),always).
change(("Sorin, Ravenous Neonate",3),1,take_control).
change(("Sorin, Ravenous Neonate",3),1,add(subtype(creature,"Vampire"))).
face_of("Sorin, Ravenous Neonate","Sorin of House Markov // Sorin, Ravenous Neonate",2).

card("Sorin, Solemn Visitor").
legal("Sorin, Solemn Visitor").
mana_value("Sorin, Solemn Visitor",4).
cost_symbol("Sorin, Solemn Visitor",1,w).
cost_symbol("Sorin, Solemn Visitor",2,b).
identity("Sorin, Solemn Visitor",w).
identity("Sorin, Solemn Visitor",b).
printed("Sorin, Solemn Visitor",supertype(legendary)).
printed("Sorin, Solemn Visitor",type(planeswalker)).
printed("Sorin, Solemn Visitor",subtype(planeswalker,"Sorin")).
printed("Sorin, Solemn Visitor",color(w)).
printed("Sorin, Solemn Visitor",color(b)).
printed("Sorin, Solemn Visitor",ability(("Sorin, Solemn Visitor",1))).
ability(("Sorin, Solemn Visitor",1),loyalty).
lasting(("Sorin, Solemn Visitor",1)).
continuous(("Sorin, Solemn Visitor",1),1,filter(battlefield(you),type(creature)),always).
change(("Sorin, Solemn Visitor",1),1,boost(1,0)).
change(("Sorin, Solemn Visitor",1),1,add(keyword("lifelink"))).
printed("Sorin, Solemn Visitor",ability(("Sorin, Solemn Visitor",2))).
ability(("Sorin, Solemn Visitor",2),loyalty).
printed("Sorin, Solemn Visitor",ability(("Sorin, Solemn Visitor",3))).
ability(("Sorin, Solemn Visitor",3),loyalty).

card("Sorin, Solemn Visitor Emblem").
token_card("Sorin, Solemn Visitor Emblem").
printed("Sorin, Solemn Visitor Emblem",ability(("Sorin, Solemn Visitor Emblem",1))).
ability(("Sorin, Solemn Visitor Emblem",1),triggered).

card("Sorin the Mirthless").
legal("Sorin the Mirthless").
mana_value("Sorin the Mirthless",4).
cost_symbol("Sorin the Mirthless",1,b).
cost_symbol("Sorin the Mirthless",2,b).
identity("Sorin the Mirthless",b).
printed("Sorin the Mirthless",supertype(legendary)).
printed("Sorin the Mirthless",type(planeswalker)).
printed("Sorin the Mirthless",subtype(planeswalker,"Sorin")).
printed("Sorin the Mirthless",color(b)).
printed("Sorin the Mirthless",ability(("Sorin the Mirthless",1))).
ability(("Sorin the Mirthless",1),loyalty).
printed("Sorin the Mirthless",ability(("Sorin the Mirthless",2))).
ability(("Sorin the Mirthless",2),loyalty).
printed("Sorin the Mirthless",ability(("Sorin the Mirthless",3))).
ability(("Sorin the Mirthless",3),loyalty).
targeted(("Sorin the Mirthless",3)).

card("Sorin, Vampire Lord").
legal("Sorin, Vampire Lord").
mana_value("Sorin, Vampire Lord",6).
cost_symbol("Sorin, Vampire Lord",1,b).
cost_symbol("Sorin, Vampire Lord",2,b).
identity("Sorin, Vampire Lord",b).
printed("Sorin, Vampire Lord",supertype(legendary)).
printed("Sorin, Vampire Lord",type(planeswalker)).
printed("Sorin, Vampire Lord",subtype(planeswalker,"Sorin")).
printed("Sorin, Vampire Lord",color(b)).
printed("Sorin, Vampire Lord",ability(("Sorin, Vampire Lord",1))).
ability(("Sorin, Vampire Lord",1),loyalty).
targeted(("Sorin, Vampire Lord",1)).
lasting(("Sorin, Vampire Lord",1)).
continuous(("Sorin, Vampire Lord",1),1,filter(target,anything),always).
change(("Sorin, Vampire Lord",1),1,boost(2,0)).
printed("Sorin, Vampire Lord",ability(("Sorin, Vampire Lord",2))).
ability(("Sorin, Vampire Lord",2),loyalty).
targeted(("Sorin, Vampire Lord",2)).
printed("Sorin, Vampire Lord",ability(("Sorin, Vampire Lord",3))).
ability(("Sorin, Vampire Lord",3),loyalty).
lasting(("Sorin, Vampire Lord",3)).
ability(("Sorin, Vampire Lord",4),activated).
tap_cost(("Sorin, Vampire Lord",4)).
targeted(("Sorin, Vampire Lord",4)).
lasting(("Sorin, Vampire Lord",4)).
continuous(("Sorin, Vampire Lord",4),1,filter(target,anything),always).
change(("Sorin, Vampire Lord",4),1,take_control).
continuous(("Sorin, Vampire Lord",3),1,filter(battlefield(you),subtype(creature,"Vampire")),always).
change(("Sorin, Vampire Lord",3),1,add(ability(("Sorin, Vampire Lord",4)))).

card("Sorin, Vengeful Bloodlord").
legal("Sorin, Vengeful Bloodlord").
mana_value("Sorin, Vengeful Bloodlord",4).
cost_symbol("Sorin, Vengeful Bloodlord",1,w).
cost_symbol("Sorin, Vengeful Bloodlord",2,b).
identity("Sorin, Vengeful Bloodlord",w).
identity("Sorin, Vengeful Bloodlord",b).
printed("Sorin, Vengeful Bloodlord",supertype(legendary)).
printed("Sorin, Vengeful Bloodlord",type(planeswalker)).
printed("Sorin, Vengeful Bloodlord",subtype(planeswalker,"Sorin")).
printed("Sorin, Vengeful Bloodlord",color(w)).
printed("Sorin, Vengeful Bloodlord",color(b)).
printed("Sorin, Vengeful Bloodlord",ability(("Sorin, Vengeful Bloodlord",1))).
ability(("Sorin, Vengeful Bloodlord",1),static).
continuous(("Sorin, Vengeful Bloodlord",1),1,filter(battlefield(you),either(type(creature),type(planeswalker))),your_turn).
change(("Sorin, Vengeful Bloodlord",1),1,add(keyword("lifelink"))).
printed("Sorin, Vengeful Bloodlord",ability(("Sorin, Vengeful Bloodlord",2))).
ability(("Sorin, Vengeful Bloodlord",2),loyalty).
targeted(("Sorin, Vengeful Bloodlord",2)).
printed("Sorin, Vengeful Bloodlord",ability(("Sorin, Vengeful Bloodlord",3))).
ability(("Sorin, Vengeful Bloodlord",3),loyalty).
targeted(("Sorin, Vengeful Bloodlord",3)).
lasting(("Sorin, Vengeful Bloodlord",3)).
continuous(("Sorin, Vengeful Bloodlord",3),1,filter(target,anything),always).
change(("Sorin, Vengeful Bloodlord",3),1,add(subtype(creature,"Vampire"))).

card("Sorin's Guide").
legal("Sorin's Guide").
printed_size("Sorin's Guide",4,2).
mana_value("Sorin's Guide",5).
cost_symbol("Sorin's Guide",1,b).
cost_symbol("Sorin's Guide",2,b).
identity("Sorin's Guide",b).
printed("Sorin's Guide",type(creature)).
printed("Sorin's Guide",subtype(creature,"Vampire")).
printed("Sorin's Guide",color(b)).
printed("Sorin's Guide",ability(("Sorin's Guide",1))).
ability(("Sorin's Guide",1),triggered).

card("Sorin's Remastered Manor").
printed("Sorin's Remastered Manor",type(plane)).
printed("Sorin's Remastered Manor",subtype(plane,"Innistrad")).
printed("Sorin's Remastered Manor",ability(("Sorin's Remastered Manor",1))).
ability(("Sorin's Remastered Manor",1),triggered).
targeted(("Sorin's Remastered Manor",1)).
printed("Sorin's Remastered Manor",ability(("Sorin's Remastered Manor",2))).
ability(("Sorin's Remastered Manor",2),static).
unmodelled(("Sorin's Remastered Manor",2),keyword("menace"),filter(battlefield(everyone),anything)).
printed("Sorin's Remastered Manor",ability(("Sorin's Remastered Manor",3))).
ability(("Sorin's Remastered Manor",3),static).
unmodelled(("Sorin's Remastered Manor",3),types,filter(battlefield(everyone),anything)).

card("Sorin's Thirst").
legal("Sorin's Thirst").
mana_value("Sorin's Thirst",2).
cost_symbol("Sorin's Thirst",1,b).
cost_symbol("Sorin's Thirst",2,b).
identity("Sorin's Thirst",b).
printed("Sorin's Thirst",type(instant)).
printed("Sorin's Thirst",color(b)).
printed("Sorin's Thirst",ability(("Sorin's Thirst",1))).
ability(("Sorin's Thirst",1),spell).
targeted(("Sorin's Thirst",1)).

card("Sorin's Vengeance").
legal("Sorin's Vengeance").
mana_value("Sorin's Vengeance",7).
cost_symbol("Sorin's Vengeance",1,b).
cost_symbol("Sorin's Vengeance",2,b).
cost_symbol("Sorin's Vengeance",3,b).
identity("Sorin's Vengeance",b).
printed("Sorin's Vengeance",type(sorcery)).
printed("Sorin's Vengeance",color(b)).
printed("Sorin's Vengeance",ability(("Sorin's Vengeance",1))).
ability(("Sorin's Vengeance",1),spell).
targeted(("Sorin's Vengeance",1)).

card("Sorrow's Path").
legal("Sorrow's Path").
printed("Sorrow's Path",type(land)).
printed("Sorrow's Path",ability(("Sorrow's Path",1))).
ability(("Sorrow's Path",1),activated).
tap_cost(("Sorrow's Path",1)).
targeted(("Sorrow's Path",1)).
printed("Sorrow's Path",ability(("Sorrow's Path",2))).
ability(("Sorrow's Path",2),triggered).

card("Sorry").
mana_value("Sorry",2).
cost_symbol("Sorry",1,u).
cost_symbol("Sorry",2,u).
identity("Sorry",u).
printed("Sorry",type(enchantment)).
printed("Sorry",color(u)).
printed("Sorry",ability(("Sorry",1))).
ability(("Sorry",1),static).
printed("Sorry",ability(("Sorry",2))).
ability(("Sorry",2),triggered).

card("Sort of _____ and _____").
mana_value("Sort of _____ and _____",3).
printed("Sort of _____ and _____",type(artifact)).
printed("Sort of _____ and _____",subtype(artifact,"Equipment")).
printed("Sort of _____ and _____",keyword("equip")).
printed("Sort of _____ and _____",ability(("Sort of _____ and _____",1))).
ability(("Sort of _____ and _____",1),triggered).
printed("Sort of _____ and _____",ability(("Sort of _____ and _____",2))).
ability(("Sort of _____ and _____",2),activated).
targeted(("Sort of _____ and _____",2)).

card("Sosuke, Son of Seshiro").
legal("Sosuke, Son of Seshiro").
printed_size("Sosuke, Son of Seshiro",3,4).
mana_value("Sosuke, Son of Seshiro",4).
cost_symbol("Sosuke, Son of Seshiro",1,g).
cost_symbol("Sosuke, Son of Seshiro",2,g).
identity("Sosuke, Son of Seshiro",g).
printed("Sosuke, Son of Seshiro",supertype(legendary)).
printed("Sosuke, Son of Seshiro",type(creature)).
printed("Sosuke, Son of Seshiro",subtype(creature,"Snake")).
printed("Sosuke, Son of Seshiro",subtype(creature,"Warrior")).
printed("Sosuke, Son of Seshiro",color(g)).
printed("Sosuke, Son of Seshiro",ability(("Sosuke, Son of Seshiro",1))).
ability(("Sosuke, Son of Seshiro",1),static).
continuous(("Sosuke, Son of Seshiro",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Snake"),type(creature))),always).
change(("Sosuke, Son of Seshiro",1),1,boost(1,0)).
printed("Sosuke, Son of Seshiro",ability(("Sosuke, Son of Seshiro",2))).
ability(("Sosuke, Son of Seshiro",2),triggered).

card("Sosuke's Summons").
legal("Sosuke's Summons").
mana_value("Sosuke's Summons",3).
cost_symbol("Sosuke's Summons",1,g).
identity("Sosuke's Summons",g).
printed("Sosuke's Summons",type(sorcery)).
printed("Sosuke's Summons",color(g)).
printed("Sosuke's Summons",ability(("Sosuke's Summons",1))).
ability(("Sosuke's Summons",1),spell).

card("Sothera, the Supervoid").
legal("Sothera, the Supervoid").
mana_value("Sothera, the Supervoid",4).
cost_symbol("Sothera, the Supervoid",1,b).
cost_symbol("Sothera, the Supervoid",2,b).
identity("Sothera, the Supervoid",b).
printed("Sothera, the Supervoid",supertype(legendary)).
printed("Sothera, the Supervoid",type(enchantment)).
printed("Sothera, the Supervoid",color(b)).
printed("Sothera, the Supervoid",ability(("Sothera, the Supervoid",1))).
ability(("Sothera, the Supervoid",1),triggered).
printed("Sothera, the Supervoid",ability(("Sothera, the Supervoid",2))).
ability(("Sothera, the Supervoid",2),triggered).

card("Soul Barrier").
legal("Soul Barrier").
mana_value("Soul Barrier",3).
cost_symbol("Soul Barrier",1,u).
identity("Soul Barrier",u).
printed("Soul Barrier",type(enchantment)).
printed("Soul Barrier",color(u)).
printed("Soul Barrier",ability(("Soul Barrier",1))).
ability(("Soul Barrier",1),triggered).

card("Soul Bleed").
legal("Soul Bleed").
mana_value("Soul Bleed",3).
cost_symbol("Soul Bleed",1,b).
identity("Soul Bleed",b).
printed("Soul Bleed",type(enchantment)).
printed("Soul Bleed",subtype(enchantment,"Aura")).
printed("Soul Bleed",color(b)).
printed("Soul Bleed",keyword("enchant")).
printed("Soul Bleed",ability(("Soul Bleed",1))).
ability(("Soul Bleed",1),static).
printed("Soul Bleed",ability(("Soul Bleed",2))).
ability(("Soul Bleed",2),triggered).

card("Soul Burn").
legal("Soul Burn").
mana_value("Soul Burn",3).
cost_symbol("Soul Burn",1,b).
identity("Soul Burn",b).
printed("Soul Burn",type(sorcery)).
printed("Soul Burn",color(b)).
printed("Soul Burn",ability(("Soul Burn",1))).
ability(("Soul Burn",1),spell).
targeted(("Soul Burn",1)).

card("Soul Channeling").
legal("Soul Channeling").
mana_value("Soul Channeling",3).
cost_symbol("Soul Channeling",1,b).
identity("Soul Channeling",b).
printed("Soul Channeling",type(enchantment)).
printed("Soul Channeling",subtype(enchantment,"Aura")).
printed("Soul Channeling",color(b)).
printed("Soul Channeling",keyword("enchant")).
printed("Soul Channeling",ability(("Soul Channeling",1))).
ability(("Soul Channeling",1),static).
printed("Soul Channeling",ability(("Soul Channeling",2))).
ability(("Soul Channeling",2),activated).

card("Soul Charmer").
legal("Soul Charmer").
printed_size("Soul Charmer",2,2).
mana_value("Soul Charmer",3).
cost_symbol("Soul Charmer",1,w).
identity("Soul Charmer",w).
printed("Soul Charmer",type(creature)).
printed("Soul Charmer",subtype(creature,"Human")).
printed("Soul Charmer",subtype(creature,"Rebel")).
printed("Soul Charmer",color(w)).
printed("Soul Charmer",ability(("Soul Charmer",1))).
ability(("Soul Charmer",1),triggered).

card("Soul Collector").
legal("Soul Collector").
printed_size("Soul Collector",3,4).
mana_value("Soul Collector",5).
cost_symbol("Soul Collector",1,b).
cost_symbol("Soul Collector",2,b).
identity("Soul Collector",b).
printed("Soul Collector",type(creature)).
printed("Soul Collector",subtype(creature,"Vampire")).
printed("Soul Collector",color(b)).
printed("Soul Collector",keyword("flying")).
printed("Soul Collector",keyword("morph")).
printed("Soul Collector",ability(("Soul Collector",1))).
ability(("Soul Collector",1),triggered).

card("Soul Conduit").
legal("Soul Conduit").
mana_value("Soul Conduit",6).
printed("Soul Conduit",type(artifact)).
printed("Soul Conduit",ability(("Soul Conduit",1))).
ability(("Soul Conduit",1),activated).
tap_cost(("Soul Conduit",1)).
targeted(("Soul Conduit",1)).

card("Soul Diviner").
legal("Soul Diviner").
printed_size("Soul Diviner",2,3).
mana_value("Soul Diviner",2).
cost_symbol("Soul Diviner",1,u).
cost_symbol("Soul Diviner",2,b).
identity("Soul Diviner",u).
identity("Soul Diviner",b).
printed("Soul Diviner",type(creature)).
printed("Soul Diviner",subtype(creature,"Zombie")).
printed("Soul Diviner",subtype(creature,"Wizard")).
printed("Soul Diviner",color(u)).
printed("Soul Diviner",color(b)).
printed("Soul Diviner",ability(("Soul Diviner",1))).
ability(("Soul Diviner",1),activated).
tap_cost(("Soul Diviner",1)).

card("Soul Drainer").
printed_size("Soul Drainer",4,5).
mana_value("Soul Drainer",6).
cost_symbol("Soul Drainer",1,b).
identity("Soul Drainer",b).
printed("Soul Drainer",type(creature)).
printed("Soul Drainer",subtype(creature,"Giant")).
printed("Soul Drainer",subtype(creature,"Wizard")).
printed("Soul Drainer",color(b)).
printed("Soul Drainer",keyword("deathtouch")).
printed("Soul Drainer",ability(("Soul Drainer",1))).
ability(("Soul Drainer",1),triggered).
targeted(("Soul Drainer",1)).

card("Soul Echo").
legal("Soul Echo").
mana_value("Soul Echo",2).
cost_symbol("Soul Echo",1,w).
cost_symbol("Soul Echo",2,w).
identity("Soul Echo",w).
printed("Soul Echo",type(enchantment)).
printed("Soul Echo",color(w)).
printed("Soul Echo",ability(("Soul Echo",1))).
ability(("Soul Echo",1),static).
printed("Soul Echo",ability(("Soul Echo",2))).
ability(("Soul Echo",2),static).
printed("Soul Echo",ability(("Soul Echo",3))).
ability(("Soul Echo",3),triggered).
targeted(("Soul Echo",3)).

card("Soul Enervation").
legal("Soul Enervation").
mana_value("Soul Enervation",4).
cost_symbol("Soul Enervation",1,b).
identity("Soul Enervation",b).
printed("Soul Enervation",type(enchantment)).
printed("Soul Enervation",color(b)).
printed("Soul Enervation",keyword("flash")).
printed("Soul Enervation",ability(("Soul Enervation",1))).
ability(("Soul Enervation",1),triggered).
targeted(("Soul Enervation",1)).
lasting(("Soul Enervation",1)).
continuous(("Soul Enervation",1),1,filter(target,anything),always).
change(("Soul Enervation",1),1,boost(-4,-4)).
printed("Soul Enervation",ability(("Soul Enervation",2))).
ability(("Soul Enervation",2),triggered).

card("Soul Exchange").
legal("Soul Exchange").
mana_value("Soul Exchange",2).
cost_symbol("Soul Exchange",1,b).
cost_symbol("Soul Exchange",2,b).
identity("Soul Exchange",b).
printed("Soul Exchange",type(sorcery)).
printed("Soul Exchange",color(b)).
printed("Soul Exchange",ability(("Soul Exchange",1))).
ability(("Soul Exchange",1),spell).
targeted(("Soul Exchange",1)).

card("Soul Feast").
legal("Soul Feast").
mana_value("Soul Feast",5).
cost_symbol("Soul Feast",1,b).
cost_symbol("Soul Feast",2,b).
identity("Soul Feast",b).
printed("Soul Feast",type(sorcery)).
printed("Soul Feast",color(b)).
printed("Soul Feast",ability(("Soul Feast",1))).
ability(("Soul Feast",1),spell).
targeted(("Soul Feast",1)).

card("Soul Foundry").
legal("Soul Foundry").
mana_value("Soul Foundry",4).
printed("Soul Foundry",type(artifact)).
printed("Soul Foundry",ability(("Soul Foundry",1))).
ability(("Soul Foundry",1),triggered).
printed("Soul Foundry",ability(("Soul Foundry",2))).
ability(("Soul Foundry",2),activated).
tap_cost(("Soul Foundry",2)).

card("Soul-Guide Gryff").
legal("Soul-Guide Gryff").
printed_size("Soul-Guide Gryff",3,4).
mana_value("Soul-Guide Gryff",5).
cost_symbol("Soul-Guide Gryff",1,w).
identity("Soul-Guide Gryff",w).
printed("Soul-Guide Gryff",type(creature)).
printed("Soul-Guide Gryff",subtype(creature,"Hippogriff")).
printed("Soul-Guide Gryff",subtype(creature,"Spirit")).
printed("Soul-Guide Gryff",color(w)).
printed("Soul-Guide Gryff",keyword("flying")).
printed("Soul-Guide Gryff",ability(("Soul-Guide Gryff",1))).
ability(("Soul-Guide Gryff",1),triggered).
targeted(("Soul-Guide Gryff",1)).

card("Soul-Guide Lantern").
legal("Soul-Guide Lantern").
mana_value("Soul-Guide Lantern",1).
printed("Soul-Guide Lantern",type(artifact)).
printed("Soul-Guide Lantern",ability(("Soul-Guide Lantern",1))).
ability(("Soul-Guide Lantern",1),triggered).
targeted(("Soul-Guide Lantern",1)).
printed("Soul-Guide Lantern",ability(("Soul-Guide Lantern",2))).
ability(("Soul-Guide Lantern",2),activated).
tap_cost(("Soul-Guide Lantern",2)).
printed("Soul-Guide Lantern",ability(("Soul-Guide Lantern",3))).
ability(("Soul-Guide Lantern",3),activated).
tap_cost(("Soul-Guide Lantern",3)).

card("Soul Immolation").
mana_value("Soul Immolation",5).
cost_symbol("Soul Immolation",1,r).
cost_symbol("Soul Immolation",2,r).
identity("Soul Immolation",r).
printed("Soul Immolation",type(sorcery)).
printed("Soul Immolation",color(r)).
printed("Soul Immolation",ability(("Soul Immolation",1))).
ability(("Soul Immolation",1),spell).

card("Soul Kiss").
legal("Soul Kiss").
mana_value("Soul Kiss",3).
cost_symbol("Soul Kiss",1,b).
identity("Soul Kiss",b).
printed("Soul Kiss",type(enchantment)).
printed("Soul Kiss",subtype(enchantment,"Aura")).
printed("Soul Kiss",color(b)).
printed("Soul Kiss",keyword("enchant")).
printed("Soul Kiss",ability(("Soul Kiss",1))).
ability(("Soul Kiss",1),static).
printed("Soul Kiss",ability(("Soul Kiss",2))).
ability(("Soul Kiss",2),activated).
lasting(("Soul Kiss",2)).
continuous(("Soul Kiss",2),1,filter(target,anything),always).
change(("Soul Kiss",2),1,boost(2,2)).

card("Soul Link").
legal("Soul Link").
mana_value("Soul Link",3).
cost_symbol("Soul Link",1,w).
cost_symbol("Soul Link",2,b).
identity("Soul Link",w).
identity("Soul Link",b).
printed("Soul Link",type(enchantment)).
printed("Soul Link",subtype(enchantment,"Aura")).
printed("Soul Link",color(w)).
printed("Soul Link",color(b)).
printed("Soul Link",keyword("enchant")).
printed("Soul Link",ability(("Soul Link",1))).
ability(("Soul Link",1),static).
printed("Soul Link",ability(("Soul Link",2))).
ability(("Soul Link",2),triggered).
printed("Soul Link",ability(("Soul Link",3))).
ability(("Soul Link",3),triggered).

card("Soul Manipulation").
legal("Soul Manipulation").
mana_value("Soul Manipulation",3).
cost_symbol("Soul Manipulation",1,u).
cost_symbol("Soul Manipulation",2,b).
identity("Soul Manipulation",u).
identity("Soul Manipulation",b).
printed("Soul Manipulation",type(instant)).
printed("Soul Manipulation",color(u)).
printed("Soul Manipulation",color(b)).
printed("Soul Manipulation",ability(("Soul Manipulation",1))).
ability(("Soul Manipulation",1),spell).
targeted(("Soul Manipulation",1)).

card("Soul Net").
legal("Soul Net").
mana_value("Soul Net",1).
printed("Soul Net",type(artifact)).
printed("Soul Net",ability(("Soul Net",1))).
ability(("Soul Net",1),triggered).

card("Soul Nova").
legal("Soul Nova").
mana_value("Soul Nova",5).
cost_symbol("Soul Nova",1,w).
cost_symbol("Soul Nova",2,w).
identity("Soul Nova",w).
printed("Soul Nova",type(instant)).
printed("Soul Nova",color(w)).
printed("Soul Nova",ability(("Soul Nova",1))).
ability(("Soul Nova",1),spell).
targeted(("Soul Nova",1)).

card("Soul of Emancipation").
legal("Soul of Emancipation").
printed_size("Soul of Emancipation",5,7).
mana_value("Soul of Emancipation",7).
cost_symbol("Soul of Emancipation",1,g).
cost_symbol("Soul of Emancipation",2,w).
cost_symbol("Soul of Emancipation",3,u).
identity("Soul of Emancipation",w).
identity("Soul of Emancipation",u).
identity("Soul of Emancipation",g).
printed("Soul of Emancipation",type(creature)).
printed("Soul of Emancipation",subtype(creature,"Avatar")).
printed("Soul of Emancipation",color(w)).
printed("Soul of Emancipation",color(u)).
printed("Soul of Emancipation",color(g)).
printed("Soul of Emancipation",ability(("Soul of Emancipation",1))).
ability(("Soul of Emancipation",1),triggered).
targeted(("Soul of Emancipation",1)).

card("Soul of Eternity").
legal("Soul of Eternity").
printed_size("Soul of Eternity",0,0).
mana_value("Soul of Eternity",7).
cost_symbol("Soul of Eternity",1,w).
cost_symbol("Soul of Eternity",2,w).
identity("Soul of Eternity",w).
printed("Soul of Eternity",type(creature)).
printed("Soul of Eternity",subtype(creature,"Avatar")).
printed("Soul of Eternity",color(w)).
printed("Soul of Eternity",keyword("encore")).
printed("Soul of Eternity",ability(("Soul of Eternity",1))).
ability(("Soul of Eternity",1),static).
continuous(("Soul of Eternity",1),1,filter(self,anything),always).
change(("Soul of Eternity",1),1,define_size(stat(you,"life"),stat(you,"life"))).

card("Soul of Innistrad").
legal("Soul of Innistrad").
printed_size("Soul of Innistrad",6,6).
mana_value("Soul of Innistrad",6).
cost_symbol("Soul of Innistrad",1,b).
cost_symbol("Soul of Innistrad",2,b).
identity("Soul of Innistrad",b).
printed("Soul of Innistrad",type(creature)).
printed("Soul of Innistrad",subtype(creature,"Avatar")).
printed("Soul of Innistrad",color(b)).
printed("Soul of Innistrad",keyword("deathtouch")).
printed("Soul of Innistrad",ability(("Soul of Innistrad",1))).
ability(("Soul of Innistrad",1),activated).
targeted(("Soul of Innistrad",1)).
printed("Soul of Innistrad",ability(("Soul of Innistrad",2))).
ability(("Soul of Innistrad",2),activated).
targeted(("Soul of Innistrad",2)).

card("Soul of Magma").
legal("Soul of Magma").
printed_size("Soul of Magma",2,2).
mana_value("Soul of Magma",5).
cost_symbol("Soul of Magma",1,r).
cost_symbol("Soul of Magma",2,r).
identity("Soul of Magma",r).
printed("Soul of Magma",type(creature)).
printed("Soul of Magma",subtype(creature,"Spirit")).
printed("Soul of Magma",color(r)).
printed("Soul of Magma",ability(("Soul of Magma",1))).
ability(("Soul of Magma",1),triggered).
targeted(("Soul of Magma",1)).

card("Soul of Migration").
legal("Soul of Migration").
printed_size("Soul of Migration",2,4).
mana_value("Soul of Migration",7).
cost_symbol("Soul of Migration",1,w).
cost_symbol("Soul of Migration",2,w).
identity("Soul of Migration",w).
printed("Soul of Migration",type(creature)).
printed("Soul of Migration",subtype(creature,"Elemental")).
printed("Soul of Migration",color(w)).
printed("Soul of Migration",keyword("flying")).
printed("Soul of Migration",keyword("evoke")).
printed("Soul of Migration",ability(("Soul of Migration",1))).
ability(("Soul of Migration",1),triggered).

card("Soul of Mirrodin").
printed_size("Soul of Mirrodin",6,6).
mana_value("Soul of Mirrodin",6).
printed("Soul of Mirrodin",type(artifact)).
printed("Soul of Mirrodin",type(creature)).
printed("Soul of Mirrodin",subtype(creature,"Spirit")).
printed("Soul of Mirrodin",keyword("trample")).
printed("Soul of Mirrodin",ability(("Soul of Mirrodin",1))).
ability(("Soul of Mirrodin",1),activated).
printed("Soul of Mirrodin",ability(("Soul of Mirrodin",2))).
ability(("Soul of Mirrodin",2),activated).

card("Soul of New Phyrexia").
legal("Soul of New Phyrexia").
printed_size("Soul of New Phyrexia",6,6).
mana_value("Soul of New Phyrexia",6).
printed("Soul of New Phyrexia",type(artifact)).
printed("Soul of New Phyrexia",type(creature)).
printed("Soul of New Phyrexia",subtype(creature,"Phyrexian")).
printed("Soul of New Phyrexia",subtype(creature,"Avatar")).
printed("Soul of New Phyrexia",keyword("trample")).
printed("Soul of New Phyrexia",ability(("Soul of New Phyrexia",1))).
ability(("Soul of New Phyrexia",1),activated).
lasting(("Soul of New Phyrexia",1)).
continuous(("Soul of New Phyrexia",1),1,filter(battlefield(you),anything),always).
change(("Soul of New Phyrexia",1),1,add(keyword("indestructible"))).
printed("Soul of New Phyrexia",ability(("Soul of New Phyrexia",2))).
ability(("Soul of New Phyrexia",2),activated).
lasting(("Soul of New Phyrexia",2)).
continuous(("Soul of New Phyrexia",2),1,filter(battlefield(you),anything),always).
change(("Soul of New Phyrexia",2),1,add(keyword("indestructible"))).

card("Soul of Ravnica").
legal("Soul of Ravnica").
printed_size("Soul of Ravnica",6,6).
mana_value("Soul of Ravnica",6).
cost_symbol("Soul of Ravnica",1,u).
cost_symbol("Soul of Ravnica",2,u).
identity("Soul of Ravnica",u).
printed("Soul of Ravnica",type(creature)).
printed("Soul of Ravnica",subtype(creature,"Avatar")).
printed("Soul of Ravnica",color(u)).
printed("Soul of Ravnica",keyword("flying")).
printed("Soul of Ravnica",ability(("Soul of Ravnica",1))).
ability(("Soul of Ravnica",1),activated).
printed("Soul of Ravnica",ability(("Soul of Ravnica",2))).
ability(("Soul of Ravnica",2),activated).

card("Soul of Shandalar").
legal("Soul of Shandalar").
printed_size("Soul of Shandalar",6,6).
mana_value("Soul of Shandalar",6).
cost_symbol("Soul of Shandalar",1,r).
cost_symbol("Soul of Shandalar",2,r).
identity("Soul of Shandalar",r).
printed("Soul of Shandalar",type(creature)).
printed("Soul of Shandalar",subtype(creature,"Avatar")).
printed("Soul of Shandalar",color(r)).
printed("Soul of Shandalar",keyword("first strike")).
printed("Soul of Shandalar",ability(("Soul of Shandalar",1))).
ability(("Soul of Shandalar",1),activated).
targeted(("Soul of Shandalar",1)).
printed("Soul of Shandalar",ability(("Soul of Shandalar",2))).
ability(("Soul of Shandalar",2),activated).
targeted(("Soul of Shandalar",2)).

card("Soul of the Harvest").
legal("Soul of the Harvest").
printed_size("Soul of the Harvest",6,6).
mana_value("Soul of the Harvest",6).
cost_symbol("Soul of the Harvest",1,g).
cost_symbol("Soul of the Harvest",2,g).
identity("Soul of the Harvest",g).
printed("Soul of the Harvest",type(creature)).
printed("Soul of the Harvest",subtype(creature,"Elemental")).
printed("Soul of the Harvest",color(g)).
printed("Soul of the Harvest",keyword("trample")).
printed("Soul of the Harvest",ability(("Soul of the Harvest",1))).
ability(("Soul of the Harvest",1),triggered).

card("Soul of the Rapids").
legal("Soul of the Rapids").
printed_size("Soul of the Rapids",3,2).
mana_value("Soul of the Rapids",5).
cost_symbol("Soul of the Rapids",1,u).
cost_symbol("Soul of the Rapids",2,u).
identity("Soul of the Rapids",u).
printed("Soul of the Rapids",type(creature)).
printed("Soul of the Rapids",subtype(creature,"Elemental")).
printed("Soul of the Rapids",color(u)).
printed("Soul of the Rapids",keyword("flying")).
printed("Soul of the Rapids",keyword("hexproof")).

card("Soul of Theros").
legal("Soul of Theros").
printed_size("Soul of Theros",6,6).
mana_value("Soul of Theros",6).
cost_symbol("Soul of Theros",1,w).
cost_symbol("Soul of Theros",2,w).
identity("Soul of Theros",w).
printed("Soul of Theros",type(creature)).
printed("Soul of Theros",subtype(creature,"Avatar")).
printed("Soul of Theros",color(w)).
printed("Soul of Theros",keyword("vigilance")).
printed("Soul of Theros",ability(("Soul of Theros",1))).
ability(("Soul of Theros",1),activated).
lasting(("Soul of Theros",1)).
continuous(("Soul of Theros",1),1,filter(battlefield(you),type(creature)),always).
change(("Soul of Theros",1),1,boost(2,2)).
change(("Soul of Theros",1),1,add(keyword("first strike"))).
change(("Soul of Theros",1),1,add(keyword("lifelink"))).
printed("Soul of Theros",ability(("Soul of Theros",2))).
ability(("Soul of Theros",2),activated).
lasting(("Soul of Theros",2)).
continuous(("Soul of Theros",2),1,filter(battlefield(you),type(creature)),always).
change(("Soul of Theros",2),1,boost(2,2)).
change(("Soul of Theros",2),1,add(keyword("first strike"))).
change(("Soul of Theros",2),1,add(keyword("lifelink"))).

card("Soul of Windgrace").
legal("Soul of Windgrace").
printed_size("Soul of Windgrace",5,4).
mana_value("Soul of Windgrace",4).
cost_symbol("Soul of Windgrace",1,b).
cost_symbol("Soul of Windgrace",2,r).
cost_symbol("Soul of Windgrace",3,g).
identity("Soul of Windgrace",b).
identity("Soul of Windgrace",r).
identity("Soul of Windgrace",g).
printed("Soul of Windgrace",supertype(legendary)).
printed("Soul of Windgrace",type(creature)).
printed("Soul of Windgrace",subtype(creature,"Cat")).
printed("Soul of Windgrace",subtype(creature,"Avatar")).
printed("Soul of Windgrace",color(b)).
printed("Soul of Windgrace",color(r)).
printed("Soul of Windgrace",color(g)).
printed("Soul of Windgrace",ability(("Soul of Windgrace",1))).
ability(("Soul of Windgrace",1),triggered).
printed("Soul of Windgrace",ability(("Soul of Windgrace",2))).
ability(("Soul of Windgrace",2),activated).
printed("Soul of Windgrace",ability(("Soul of Windgrace",3))).
ability(("Soul of Windgrace",3),activated).
printed("Soul of Windgrace",ability(("Soul of Windgrace",4))).
ability(("Soul of Windgrace",4),activated).
lasting(("Soul of Windgrace",4)).
on_source(("Soul of Windgrace",4)).
continuous(("Soul of Windgrace",4),1,filter(target,anything),always).
change(("Soul of Windgrace",4),1,add(keyword("indestructible"))).

card("Soul of Zendikar").
legal("Soul of Zendikar").
printed_size("Soul of Zendikar",6,6).
mana_value("Soul of Zendikar",6).
cost_symbol("Soul of Zendikar",1,g).
cost_symbol("Soul of Zendikar",2,g).
identity("Soul of Zendikar",g).
printed("Soul of Zendikar",type(creature)).
printed("Soul of Zendikar",subtype(creature,"Avatar")).
printed("Soul of Zendikar",color(g)).
printed("Soul of Zendikar",keyword("reach")).
printed("Soul of Zendikar",ability(("Soul of Zendikar",1))).
ability(("Soul of Zendikar",1),activated).
printed("Soul of Zendikar",ability(("Soul of Zendikar",2))).
ability(("Soul of Zendikar",2),activated).

card("Soul Parry").
legal("Soul Parry").
mana_value("Soul Parry",2).
cost_symbol("Soul Parry",1,w).
identity("Soul Parry",w).
printed("Soul Parry",type(instant)).
printed("Soul Parry",color(w)).
printed("Soul Parry",ability(("Soul Parry",1))).
ability(("Soul Parry",1),spell).
targeted(("Soul Parry",1)).

card("Soul Partition").
legal("Soul Partition").
mana_value("Soul Partition",2).
cost_symbol("Soul Partition",1,w).
identity("Soul Partition",w).
printed("Soul Partition",type(instant)).
printed("Soul Partition",color(w)).
printed("Soul Partition",ability(("Soul Partition",1))).
ability(("Soul Partition",1),spell).
targeted(("Soul Partition",1)).

card("Soul Ransom").
legal("Soul Ransom").
mana_value("Soul Ransom",4).
cost_symbol("Soul Ransom",1,u).
cost_symbol("Soul Ransom",2,b).
identity("Soul Ransom",u).
identity("Soul Ransom",b).
printed("Soul Ransom",type(enchantment)).
printed("Soul Ransom",subtype(enchantment,"Aura")).
printed("Soul Ransom",color(u)).
printed("Soul Ransom",color(b)).
printed("Soul Ransom",keyword("enchant")).
printed("Soul Ransom",ability(("Soul Ransom",1))).
ability(("Soul Ransom",1),static).
printed("Soul Ransom",ability(("Soul Ransom",2))).
ability(("Soul Ransom",2),static).
continuous(("Soul Ransom",2),1,filter(attached,anything),always).
change(("Soul Ransom",2),1,take_control).
printed("Soul Ransom",ability(("Soul Ransom",3))).
ability(("Soul Ransom",3),activated).

card("Soul Read").
legal("Soul Read").
mana_value("Soul Read",4).
cost_symbol("Soul Read",1,u).
identity("Soul Read",u).
printed("Soul Read",type(instant)).
printed("Soul Read",color(u)).
printed("Soul Read",ability(("Soul Read",1))).
ability(("Soul Read",1),spell).
targeted(("Soul Read",1)).

card("Soul Reap").
legal("Soul Reap").
mana_value("Soul Reap",2).
cost_symbol("Soul Reap",1,b).
identity("Soul Reap",b).
printed("Soul Reap",type(sorcery)).
printed("Soul Reap",color(b)).
printed("Soul Reap",ability(("Soul Reap",1))).
ability(("Soul Reap",1),spell).
targeted(("Soul Reap",1)).

card("Soul Rend").
legal("Soul Rend").
mana_value("Soul Rend",2).
cost_symbol("Soul Rend",1,b).
identity("Soul Rend",b).
printed("Soul Rend",type(instant)).
printed("Soul Rend",color(b)).
printed("Soul Rend",ability(("Soul Rend",1))).
ability(("Soul Rend",1),spell).
targeted(("Soul Rend",1)).
lasting(("Soul Rend",1)).
continuous(("Soul Rend",1),1,filter(target,anything),always).
change(("Soul Rend",1),1,clear(colors)).
change(("Soul Rend",1),1,add(color(w))).

card("Soul Salvage").
legal("Soul Salvage").
mana_value("Soul Salvage",3).
cost_symbol("Soul Salvage",1,b).
identity("Soul Salvage",b).
printed("Soul Salvage",type(sorcery)).
printed("Soul Salvage",color(b)).
printed("Soul Salvage",ability(("Soul Salvage",1))).
ability(("Soul Salvage",1),spell).
targeted(("Soul Salvage",1)).

card("Soul-Scar Mage").
legal("Soul-Scar Mage").
printed_size("Soul-Scar Mage",1,2).
mana_value("Soul-Scar Mage",1).
cost_symbol("Soul-Scar Mage",1,r).
identity("Soul-Scar Mage",r).
printed("Soul-Scar Mage",type(creature)).
printed("Soul-Scar Mage",subtype(creature,"Human")).
printed("Soul-Scar Mage",subtype(creature,"Wizard")).
printed("Soul-Scar Mage",color(r)).
printed("Soul-Scar Mage",keyword("prowess")).
printed("Soul-Scar Mage",ability(("Soul-Scar Mage",1))).
ability(("Soul-Scar Mage",1),static).

card("Soul Scourge").
legal("Soul Scourge").
printed_size("Soul Scourge",3,2).
mana_value("Soul Scourge",5).
cost_symbol("Soul Scourge",1,b).
identity("Soul Scourge",b).
printed("Soul Scourge",type(creature)).
printed("Soul Scourge",subtype(creature,"Nightmare")).
printed("Soul Scourge",subtype(creature,"Horror")).
printed("Soul Scourge",color(b)).
printed("Soul Scourge",keyword("flying")).
printed("Soul Scourge",ability(("Soul Scourge",1))).
ability(("Soul Scourge",1),triggered).
targeted(("Soul Scourge",1)).
printed("Soul Scourge",ability(("Soul Scourge",2))).
ability(("Soul Scourge",2),triggered).

card("Soul Sculptor").
legal("Soul Sculptor").
printed_size("Soul Sculptor",1,1).
mana_value("Soul Sculptor",3).
cost_symbol("Soul Sculptor",1,w).
identity("Soul Sculptor",w).
printed("Soul Sculptor",type(creature)).
printed("Soul Sculptor",subtype(creature,"Human")).
printed("Soul Sculptor",color(w)).
printed("Soul Sculptor",ability(("Soul Sculptor",1))).
ability(("Soul Sculptor",1),activated).
tap_cost(("Soul Sculptor",1)).
targeted(("Soul Sculptor",1)).
lasting(("Soul Sculptor",1)).
continuous(("Soul Sculptor",1),1,filter(target,anything),always).
change(("Soul Sculptor",1),1,clear(types)).
change(("Soul Sculptor",1),1,add(type(enchantment))).
unmodelled(("Soul Sculptor",1),abilities,filter(target,anything)).

card("Soul Sear").
legal("Soul Sear").
mana_value("Soul Sear",3).
cost_symbol("Soul Sear",1,r).
identity("Soul Sear",r).
printed("Soul Sear",type(instant)).
printed("Soul Sear",color(r)).
printed("Soul Sear",ability(("Soul Sear",1))).
ability(("Soul Sear",1),spell).
targeted(("Soul Sear",1)).
lasting(("Soul Sear",1)).
unmodelled(("Soul Sear",1),keyword("indestructible"),filter(target,anything)).

card("Soul Search").
legal("Soul Search").
mana_value("Soul Search",2).
cost_symbol("Soul Search",1,w).
cost_symbol("Soul Search",2,b).
identity("Soul Search",w).
identity("Soul Search",b).
printed("Soul Search",type(sorcery)).
printed("Soul Search",color(w)).
printed("Soul Search",color(b)).
printed("Soul Search",ability(("Soul Search",1))).
ability(("Soul Search",1),spell).
targeted(("Soul Search",1)).

card("Soul Seizer").
legal("Soul Seizer").
printed_size("Soul Seizer",1,3).
mana_value("Soul Seizer",5).
cost_symbol("Soul Seizer",1,u).
cost_symbol("Soul Seizer",2,u).
identity("Soul Seizer",u).
printed("Soul Seizer",type(creature)).
printed("Soul Seizer",subtype(creature,"Spirit")).
printed("Soul Seizer",color(u)).
printed("Soul Seizer",keyword("flying")).
printed("Soul Seizer",ability(("Soul Seizer",1))).
ability(("Soul Seizer",1),triggered).
targeted(("Soul Seizer",1)).
face_of("Soul Seizer","Soul Seizer // Ghastly Haunting",1).

card("Soul Separator").
legal("Soul Separator").
mana_value("Soul Separator",3).
printed("Soul Separator",type(artifact)).
printed("Soul Separator",ability(("Soul Separator",1))).
ability(("Soul Separator",1),activated).
tap_cost(("Soul Separator",1)).
targeted(("Soul Separator",1)).
lasting(("Soul Separator",1)).
unmodelled(("Soul Separator",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Soul Separator",1),subtypes(creature),filter(battlefield(everyone),anything)).
unmodelled(("Soul Separator",1),keyword("flying"),filter(battlefield(everyone),anything)).

card("Soul Servitude").
mana_value("Soul Servitude",3).
cost_symbol("Soul Servitude",1,b).
identity("Soul Servitude",b).
printed("Soul Servitude",type(instant)).
printed("Soul Servitude",color(b)).
printed("Soul Servitude",ability(("Soul Servitude",1))).
ability(("Soul Servitude",1),spell).
targeted(("Soul Servitude",1)).
lasting(("Soul Servitude",1)).
unmodelled(("Soul Servitude",1),nonmana_abilities,filter(target,anything)).

card("Soul-Shackled Zombie").
legal("Soul-Shackled Zombie").
printed_size("Soul-Shackled Zombie",4,2).
mana_value("Soul-Shackled Zombie",4).
cost_symbol("Soul-Shackled Zombie",1,b).
identity("Soul-Shackled Zombie",b).
printed("Soul-Shackled Zombie",type(creature)).
printed("Soul-Shackled Zombie",subtype(creature,"Zombie")).
printed("Soul-Shackled Zombie",color(b)).
printed("Soul-Shackled Zombie",ability(("Soul-Shackled Zombie",1))).
ability(("Soul-Shackled Zombie",1),triggered).
targeted(("Soul-Shackled Zombie",1)).

card("Soul Shatter").
legal("Soul Shatter").
mana_value("Soul Shatter",3).
cost_symbol("Soul Shatter",1,b).
identity("Soul Shatter",b).
printed("Soul Shatter",type(instant)).
printed("Soul Shatter",color(b)).
printed("Soul Shatter",ability(("Soul Shatter",1))).
ability(("Soul Shatter",1),spell).

card("Soul Shepherd").
legal("Soul Shepherd").
printed_size("Soul Shepherd",2,1).
mana_value("Soul Shepherd",2).
cost_symbol("Soul Shepherd",1,w).
identity("Soul Shepherd",w).
printed("Soul Shepherd",type(creature)).
printed("Soul Shepherd",subtype(creature,"Human")).
printed("Soul Shepherd",subtype(creature,"Cleric")).
printed("Soul Shepherd",color(w)).
printed("Soul Shepherd",ability(("Soul Shepherd",1))).
ability(("Soul Shepherd",1),activated).

card("Soul Shred").
legal("Soul Shred").
mana_value("Soul Shred",5).
cost_symbol("Soul Shred",1,b).
cost_symbol("Soul Shred",2,b).
identity("Soul Shred",b).
printed("Soul Shred",type(sorcery)).
printed("Soul Shred",color(b)).
printed("Soul Shred",ability(("Soul Shred",1))).
ability(("Soul Shred",1),spell).
targeted(("Soul Shred",1)).

card("Soul Shredder").
printed_size("Soul Shredder",2,2).
mana_value("Soul Shredder",2).
printed("Soul Shredder",type(artifact)).
printed("Soul Shredder",subtype(artifact,"Vehicle")).
printed("Soul Shredder",keyword("haste")).
printed("Soul Shredder",keyword("crew")).
printed("Soul Shredder",ability(("Soul Shredder",1))).
ability(("Soul Shredder",1),triggered).
lasting(("Soul Shredder",1)).
unmodelled(("Soul Shredder",1),size,filter(target,anything)).
printed("Soul Shredder",ability(("Soul Shredder",2))).
ability(("Soul Shredder",2),activated).
lasting(("Soul Shredder",2)).
on_source(("Soul Shredder",2)).
continuous(("Soul Shredder",2),1,filter(target,anything),always).
change(("Soul Shredder",2),1,add(type(artifact))).
change(("Soul Shredder",2),1,add(type(creature))).
printed("Soul Shredder",ability(("Soul Shredder",3))).
ability(("Soul Shredder",3),activated).

card("Soul Snare").
legal("Soul Snare").
mana_value("Soul Snare",1).
cost_symbol("Soul Snare",1,w).
identity("Soul Snare",w).
printed("Soul Snare",type(enchantment)).
printed("Soul Snare",color(w)).
printed("Soul Snare",ability(("Soul Snare",1))).
ability(("Soul Snare",1),activated).
targeted(("Soul Snare",1)).

card("Soul Snuffers").
legal("Soul Snuffers").
printed_size("Soul Snuffers",3,3).
mana_value("Soul Snuffers",4).
cost_symbol("Soul Snuffers",1,b).
cost_symbol("Soul Snuffers",2,b).
identity("Soul Snuffers",b).
printed("Soul Snuffers",type(creature)).
printed("Soul Snuffers",subtype(creature,"Elemental")).
printed("Soul Snuffers",subtype(creature,"Shaman")).
printed("Soul Snuffers",color(b)).
printed("Soul Snuffers",ability(("Soul Snuffers",1))).
ability(("Soul Snuffers",1),triggered).

card("Soul Spike").
legal("Soul Spike").
mana_value("Soul Spike",7).
cost_symbol("Soul Spike",1,b).
cost_symbol("Soul Spike",2,b).
identity("Soul Spike",b).
printed("Soul Spike",type(instant)).
printed("Soul Spike",color(b)).
printed("Soul Spike",ability(("Soul Spike",1))).
ability(("Soul Spike",1),spell).
targeted(("Soul Spike",1)).

card("Soul Stair Expedition").
legal("Soul Stair Expedition").
mana_value("Soul Stair Expedition",1).
cost_symbol("Soul Stair Expedition",1,b).
identity("Soul Stair Expedition",b).
printed("Soul Stair Expedition",type(enchantment)).
printed("Soul Stair Expedition",color(b)).
printed("Soul Stair Expedition",ability(("Soul Stair Expedition",1))).
ability(("Soul Stair Expedition",1),triggered).
printed("Soul Stair Expedition",ability(("Soul Stair Expedition",2))).
ability(("Soul Stair Expedition",2),activated).
targeted(("Soul Stair Expedition",2)).

card("Soul-Strike Technique").
legal("Soul-Strike Technique").
mana_value("Soul-Strike Technique",2).
cost_symbol("Soul-Strike Technique",1,w).
identity("Soul-Strike Technique",w).
printed("Soul-Strike Technique",type(enchantment)).
printed("Soul-Strike Technique",subtype(enchantment,"Aura")).
printed("Soul-Strike Technique",color(w)).
printed("Soul-Strike Technique",keyword("enchant")).
printed("Soul-Strike Technique",ability(("Soul-Strike Technique",1))).
ability(("Soul-Strike Technique",1),static).
printed("Soul-Strike Technique",ability(("Soul-Strike Technique",2))).
ability(("Soul-Strike Technique",2),static).
continuous(("Soul-Strike Technique",2),1,filter(attached,anything),always).
change(("Soul-Strike Technique",2),1,boost(1,1)).
change(("Soul-Strike Technique",2),1,add(keyword("vigilance"))).
printed("Soul-Strike Technique",ability(("Soul-Strike Technique",3))).
ability(("Soul-Strike Technique",3),triggered).

card("Soul Strings").
legal("Soul Strings").
mana_value("Soul Strings",1).
cost_symbol("Soul Strings",1,b).
identity("Soul Strings",b).
printed("Soul Strings",type(sorcery)).
printed("Soul Strings",color(b)).
printed("Soul Strings",ability(("Soul Strings",1))).
ability(("Soul Strings",1),spell).
targeted(("Soul Strings",1)).

card("Soul Summons").
legal("Soul Summons").
mana_value("Soul Summons",2).
cost_symbol("Soul Summons",1,w).
identity("Soul Summons",w).
printed("Soul Summons",type(sorcery)).
printed("Soul Summons",color(w)).
printed("Soul Summons",ability(("Soul Summons",1))).
ability(("Soul Summons",1),spell).

card("Soul Swallower").
legal("Soul Swallower").
printed_size("Soul Swallower",3,3).
mana_value("Soul Swallower",4).
cost_symbol("Soul Swallower",1,g).
cost_symbol("Soul Swallower",2,g).
identity("Soul Swallower",g).
printed("Soul Swallower",type(creature)).
printed("Soul Swallower",subtype(creature,"Wurm")).
printed("Soul Swallower",color(g)).
printed("Soul Swallower",keyword("trample")).
printed("Soul Swallower",ability(("Soul Swallower",1))).
ability(("Soul Swallower",1),triggered).

card("Soul Swindler").
legal("Soul Swindler").
printed_size("Soul Swindler",5,3).
mana_value("Soul Swindler",5).
cost_symbol("Soul Swindler",1,b).
identity("Soul Swindler",b).
printed("Soul Swindler",type(creature)).
printed("Soul Swindler",subtype(creature,"Demon")).
printed("Soul Swindler",subtype(creature,"Employee")).
printed("Soul Swindler",color(b)).
printed("Soul Swindler",ability(("Soul Swindler",1))).
ability(("Soul Swindler",1),static).
unmodelled(("Soul Swindler",1),keyword("indestructible"),filter(self,anything)).
printed("Soul Swindler",ability(("Soul Swindler",2))).
ability(("Soul Swindler",2),triggered).

card("Soul Tithe").
legal("Soul Tithe").
mana_value("Soul Tithe",2).
cost_symbol("Soul Tithe",1,w).
identity("Soul Tithe",w).
printed("Soul Tithe",type(enchantment)).
printed("Soul Tithe",subtype(enchantment,"Aura")).
printed("Soul Tithe",color(w)).
printed("Soul Tithe",keyword("enchant")).
printed("Soul Tithe",ability(("Soul Tithe",1))).
ability(("Soul Tithe",1),static).
printed("Soul Tithe",ability(("Soul Tithe",2))).
ability(("Soul Tithe",2),triggered).

card("Soul Transfer").
legal("Soul Transfer").
mana_value("Soul Transfer",3).
cost_symbol("Soul Transfer",1,b).
cost_symbol("Soul Transfer",2,b).
identity("Soul Transfer",b).
printed("Soul Transfer",type(sorcery)).
printed("Soul Transfer",color(b)).
printed("Soul Transfer",ability(("Soul Transfer",1))).
ability(("Soul Transfer",1),spell).
targeted(("Soul Transfer",1)).

card("Soul Warden").
legal("Soul Warden").
printed_size("Soul Warden",1,1).
mana_value("Soul Warden",1).
cost_symbol("Soul Warden",1,w).
identity("Soul Warden",w).
printed("Soul Warden",type(creature)).
printed("Soul Warden",subtype(creature,"Human")).
printed("Soul Warden",subtype(creature,"Cleric")).
printed("Soul Warden",color(w)).
printed("Soul Warden",ability(("Soul Warden",1))).
ability(("Soul Warden",1),triggered).

card("Soulblade Corrupter").
legal("Soulblade Corrupter").
printed_size("Soulblade Corrupter",3,3).
mana_value("Soulblade Corrupter",5).
cost_symbol("Soulblade Corrupter",1,b).
identity("Soulblade Corrupter",b).
printed("Soulblade Corrupter",type(creature)).
printed("Soulblade Corrupter",subtype(creature,"Human")).
printed("Soulblade Corrupter",subtype(creature,"Warrior")).
printed("Soulblade Corrupter",color(b)).
printed("Soulblade Corrupter",keyword("partner")).
printed("Soulblade Corrupter",keyword("deathtouch")).
printed("Soulblade Corrupter",ability(("Soulblade Corrupter",1))).
ability(("Soulblade Corrupter",1),triggered).
lasting(("Soulblade Corrupter",1)).
continuous(("Soulblade Corrupter",1),1,filter(target,anything),always).
change(("Soulblade Corrupter",1),1,add(keyword("deathtouch"))).

card("Soulblade Djinn").
legal("Soulblade Djinn").
printed_size("Soulblade Djinn",4,3).
mana_value("Soulblade Djinn",5).
cost_symbol("Soulblade Djinn",1,u).
cost_symbol("Soulblade Djinn",2,u).
identity("Soulblade Djinn",u).
printed("Soulblade Djinn",type(creature)).
printed("Soulblade Djinn",subtype(creature,"Djinn")).
printed("Soulblade Djinn",color(u)).
printed("Soulblade Djinn",keyword("flying")).
printed("Soulblade Djinn",ability(("Soulblade Djinn",1))).
ability(("Soulblade Djinn",1),triggered).
lasting(("Soulblade Djinn",1)).
continuous(("Soulblade Djinn",1),1,filter(battlefield(you),type(creature)),always).
change(("Soulblade Djinn",1),1,boost(1,1)).

card("Soulblade Renewer").
legal("Soulblade Renewer").
printed_size("Soulblade Renewer",2,2).
mana_value("Soulblade Renewer",5).
cost_symbol("Soulblade Renewer",1,g).
identity("Soulblade Renewer",g).
printed("Soulblade Renewer",type(creature)).
printed("Soulblade Renewer",subtype(creature,"Elf")).
printed("Soulblade Renewer",subtype(creature,"Warrior")).
printed("Soulblade Renewer",color(g)).
printed("Soulblade Renewer",keyword("partner")).
printed("Soulblade Renewer",ability(("Soulblade Renewer",1))).
ability(("Soulblade Renewer",1),triggered).

card("Soulblast").
legal("Soulblast").
mana_value("Soulblast",6).
cost_symbol("Soulblast",1,r).
cost_symbol("Soulblast",2,r).
cost_symbol("Soulblast",3,r).
identity("Soulblast",r).
printed("Soulblast",type(instant)).
printed("Soulblast",color(r)).
printed("Soulblast",ability(("Soulblast",1))).
ability(("Soulblast",1),spell).
targeted(("Soulblast",1)).

card("Soulbound Guardians").
legal("Soulbound Guardians").
printed_size("Soulbound Guardians",4,5).
mana_value("Soulbound Guardians",5).
cost_symbol("Soulbound Guardians",1,w).
identity("Soulbound Guardians",w).
printed("Soulbound Guardians",type(creature)).
printed("Soulbound Guardians",subtype(creature,"Kor")).
printed("Soulbound Guardians",subtype(creature,"Spirit")).
printed("Soulbound Guardians",color(w)).
printed("Soulbound Guardians",keyword("defender")).
printed("Soulbound Guardians",keyword("flying")).

card("Soulbright Flamekin").
legal("Soulbright Flamekin").
printed_size("Soulbright Flamekin",2,1).
mana_value("Soulbright Flamekin",2).
cost_symbol("Soulbright Flamekin",1,r).
identity("Soulbright Flamekin",r).
printed("Soulbright Flamekin",type(creature)).
printed("Soulbright Flamekin",subtype(creature,"Elemental")).
printed("Soulbright Flamekin",subtype(creature,"Shaman")).
printed("Soulbright Flamekin",color(r)).
printed("Soulbright Flamekin",ability(("Soulbright Flamekin",1))).
ability(("Soulbright Flamekin",1),activated).
targeted(("Soulbright Flamekin",1)).
adds(("Soulbright Flamekin",1),if(exists(filter(only(self,mark("resolved_twice")),anything)),choose(mana(r,8),nothing),nothing)).
lasting(("Soulbright Flamekin",1)).
continuous(("Soulbright Flamekin",1),1,filter(target,anything),always).
change(("Soulbright Flamekin",1),1,add(keyword("trample"))).

card("Soulbright Seeker").
printed_size("Soulbright Seeker",2,1).
mana_value("Soulbright Seeker",1).
cost_symbol("Soulbright Seeker",1,r).
identity("Soulbright Seeker",r).
printed("Soulbright Seeker",type(creature)).
printed("Soulbright Seeker",subtype(creature,"Elemental")).
printed("Soulbright Seeker",subtype(creature,"Sorcerer")).
printed("Soulbright Seeker",color(r)).
printed("Soulbright Seeker",ability(("Soulbright Seeker",1))).
ability(("Soulbright Seeker",1),static).
printed("Soulbright Seeker",ability(("Soulbright Seeker",2))).
ability(("Soulbright Seeker",2),activated).
targeted(("Soulbright Seeker",2)).
adds(("Soulbright Seeker",2),if(exists(filter(only(self,mark("resolved_twice")),anything)),mana(r,4),nothing)).
lasting(("Soulbright Seeker",2)).
continuous(("Soulbright Seeker",2),1,filter(target,anything),always).
change(("Soulbright Seeker",2),1,add(keyword("trample"))).

card("Soulcage Fiend").
legal("Soulcage Fiend").
printed_size("Soulcage Fiend",3,2).
mana_value("Soulcage Fiend",3).
cost_symbol("Soulcage Fiend",1,b).
cost_symbol("Soulcage Fiend",2,b).
identity("Soulcage Fiend",b).
printed("Soulcage Fiend",type(creature)).
printed("Soulcage Fiend",subtype(creature,"Demon")).
printed("Soulcage Fiend",color(b)).
printed("Soulcage Fiend",ability(("Soulcage Fiend",1))).
ability(("Soulcage Fiend",1),triggered).

card("Soulcatcher").
legal("Soulcatcher").
printed_size("Soulcatcher",1,1).
mana_value("Soulcatcher",2).
cost_symbol("Soulcatcher",1,w).
identity("Soulcatcher",w).
printed("Soulcatcher",type(creature)).
printed("Soulcatcher",subtype(creature,"Bird")).
printed("Soulcatcher",subtype(creature,"Soldier")).
printed("Soulcatcher",color(w)).
printed("Soulcatcher",keyword("flying")).
printed("Soulcatcher",ability(("Soulcatcher",1))).
ability(("Soulcatcher",1),triggered).

card("Soulcatchers' Aerie").
legal("Soulcatchers' Aerie").
mana_value("Soulcatchers' Aerie",2).
cost_symbol("Soulcatchers' Aerie",1,w).
identity("Soulcatchers' Aerie",w).
printed("Soulcatchers' Aerie",type(enchantment)).
printed("Soulcatchers' Aerie",color(w)).
printed("Soulcatchers' Aerie",ability(("Soulcatchers' Aerie",1))).
ability(("Soulcatchers' Aerie",1),triggered).
printed("Soulcatchers' Aerie",ability(("Soulcatchers' Aerie",2))).
ability(("Soulcatchers' Aerie",2),static).
continuous(("Soulcatchers' Aerie",2),1,filter(battlefield(everyone),both(subtype(creature,"Bird"),type(creature))),always).
change(("Soulcatchers' Aerie",2),1,boost(total(counters("feather"),filter(self,anything)),total(counters("feather"),filter(self,anything)))).

card("Soulcipher Board").
legal("Soulcipher Board").
mana_value("Soulcipher Board",2).
cost_symbol("Soulcipher Board",1,u).
identity("Soulcipher Board",u).
printed("Soulcipher Board",type(artifact)).
printed("Soulcipher Board",color(u)).
printed("Soulcipher Board",ability(("Soulcipher Board",1))).
ability(("Soulcipher Board",1),static).
printed("Soulcipher Board",ability(("Soulcipher Board",2))).
ability(("Soulcipher Board",2),activated).
tap_cost(("Soulcipher Board",2)).
printed("Soulcipher Board",ability(("Soulcipher Board",3))).
ability(("Soulcipher Board",3),triggered).
face_of("Soulcipher Board","Soulcipher Board // Cipherbound Spirit",1).

card("Soulcoil Viper").
legal("Soulcoil Viper").
printed_size("Soulcoil Viper",2,3).
mana_value("Soulcoil Viper",3).
cost_symbol("Soulcoil Viper",1,b).
identity("Soulcoil Viper",b).
printed("Soulcoil Viper",type(creature)).
printed("Soulcoil Viper",subtype(creature,"Snake")).
printed("Soulcoil Viper",color(b)).
printed("Soulcoil Viper",ability(("Soulcoil Viper",1))).
ability(("Soulcoil Viper",1),activated).
tap_cost(("Soulcoil Viper",1)).
targeted(("Soulcoil Viper",1)).

card("Souldrinker").
legal("Souldrinker").
printed_size("Souldrinker",2,2).
mana_value("Souldrinker",4).
cost_symbol("Souldrinker",1,b).
identity("Souldrinker",b).
printed("Souldrinker",type(creature)).
printed("Souldrinker",subtype(creature,"Spirit")).
printed("Souldrinker",color(b)).
printed("Souldrinker",ability(("Souldrinker",1))).
ability(("Souldrinker",1),activated).

card("Soulfire Eruption").
legal("Soulfire Eruption").
mana_value("Soulfire Eruption",9).
cost_symbol("Soulfire Eruption",1,r).
cost_symbol("Soulfire Eruption",2,r).
cost_symbol("Soulfire Eruption",3,r).
identity("Soulfire Eruption",r).
printed("Soulfire Eruption",type(sorcery)).
printed("Soulfire Eruption",color(r)).
printed("Soulfire Eruption",ability(("Soulfire Eruption",1))).
ability(("Soulfire Eruption",1),spell).
targeted(("Soulfire Eruption",1)).

card("Soulfire Grand Master").
legal("Soulfire Grand Master").
printed_size("Soulfire Grand Master",2,2).
mana_value("Soulfire Grand Master",2).
cost_symbol("Soulfire Grand Master",1,w).
identity("Soulfire Grand Master",w).
identity("Soulfire Grand Master",u).
identity("Soulfire Grand Master",r).
printed("Soulfire Grand Master",type(creature)).
printed("Soulfire Grand Master",subtype(creature,"Human")).
printed("Soulfire Grand Master",subtype(creature,"Monk")).
printed("Soulfire Grand Master",color(w)).
printed("Soulfire Grand Master",keyword("lifelink")).
printed("Soulfire Grand Master",ability(("Soulfire Grand Master",1))).
ability(("Soulfire Grand Master",1),static).
printed("Soulfire Grand Master",ability(("Soulfire Grand Master",2))).
ability(("Soulfire Grand Master",2),activated).

card("Soulflayer").
legal("Soulflayer").
printed_size("Soulflayer",4,4).
mana_value("Soulflayer",6).
cost_symbol("Soulflayer",1,b).
cost_symbol("Soulflayer",2,b).
identity("Soulflayer",b).
printed("Soulflayer",type(creature)).
printed("Soulflayer",subtype(creature,"Demon")).
printed("Soulflayer",color(b)).
printed("Soulflayer",keyword("delve")).
printed("Soulflayer",ability(("Soulflayer",1))).
ability(("Soulflayer",1),static).
unmodelled(("Soulflayer",1),keyword("flying"),filter(self,anything)).
unmodelled(("Soulflayer",1),keywords,filter(self,anything)).

card("Soulgorger Orgg").
legal("Soulgorger Orgg").
printed_size("Soulgorger Orgg",6,6).
mana_value("Soulgorger Orgg",5).
cost_symbol("Soulgorger Orgg",1,r).
cost_symbol("Soulgorger Orgg",2,r).
identity("Soulgorger Orgg",r).
printed("Soulgorger Orgg",type(creature)).
printed("Soulgorger Orgg",subtype(creature,"Nightmare")).
printed("Soulgorger Orgg",subtype(creature,"Orgg")).
printed("Soulgorger Orgg",color(r)).
printed("Soulgorger Orgg",keyword("trample")).
printed("Soulgorger Orgg",ability(("Soulgorger Orgg",1))).
ability(("Soulgorger Orgg",1),triggered).
printed("Soulgorger Orgg",ability(("Soulgorger Orgg",2))).
ability(("Soulgorger Orgg",2),triggered).

card("Soulherder").
legal("Soulherder").
printed_size("Soulherder",1,1).
mana_value("Soulherder",3).
cost_symbol("Soulherder",1,w).
cost_symbol("Soulherder",2,u).
identity("Soulherder",w).
identity("Soulherder",u).
printed("Soulherder",type(creature)).
printed("Soulherder",subtype(creature,"Spirit")).
printed("Soulherder",color(w)).
printed("Soulherder",color(u)).
printed("Soulherder",ability(("Soulherder",1))).
ability(("Soulherder",1),triggered).
printed("Soulherder",ability(("Soulherder",2))).
ability(("Soulherder",2),triggered).
targeted(("Soulherder",2)).

card("Soulhunter Rakshasa").
printed_size("Soulhunter Rakshasa",5,5).
mana_value("Soulhunter Rakshasa",5).
cost_symbol("Soulhunter Rakshasa",1,b).
cost_symbol("Soulhunter Rakshasa",2,b).
identity("Soulhunter Rakshasa",b).
printed("Soulhunter Rakshasa",type(creature)).
printed("Soulhunter Rakshasa",subtype(creature,"Demon")).
printed("Soulhunter Rakshasa",color(b)).
printed("Soulhunter Rakshasa",ability(("Soulhunter Rakshasa",1))).
ability(("Soulhunter Rakshasa",1),static).
printed("Soulhunter Rakshasa",ability(("Soulhunter Rakshasa",2))).
ability(("Soulhunter Rakshasa",2),triggered).
targeted(("Soulhunter Rakshasa",2)).

card("Soulknife Spy").
legal("Soulknife Spy").
printed_size("Soulknife Spy",3,2).
mana_value("Soulknife Spy",3).
cost_symbol("Soulknife Spy",1,u).
identity("Soulknife Spy",u).
printed("Soulknife Spy",type(creature)).
printed("Soulknife Spy",subtype(creature,"Elf")).
printed("Soulknife Spy",subtype(creature,"Rogue")).
printed("Soulknife Spy",color(u)).
printed("Soulknife Spy",ability(("Soulknife Spy",1))).
ability(("Soulknife Spy",1),triggered).

card("Soulless Jailer").
legal("Soulless Jailer").
printed_size("Soulless Jailer",0,4).
mana_value("Soulless Jailer",2).
printed("Soulless Jailer",type(artifact)).
printed("Soulless Jailer",type(creature)).
printed("Soulless Jailer",subtype(creature,"Phyrexian")).
printed("Soulless Jailer",subtype(creature,"Golem")).
printed("Soulless Jailer",ability(("Soulless Jailer",1))).
ability(("Soulless Jailer",1),static).
printed("Soulless Jailer",ability(("Soulless Jailer",2))).
ability(("Soulless Jailer",2),static).

card("Soulless One").
legal("Soulless One").
printed_size("Soulless One",0,0).
mana_value("Soulless One",4).
cost_symbol("Soulless One",1,b).
identity("Soulless One",b).
printed("Soulless One",type(creature)).
printed("Soulless One",subtype(creature,"Zombie")).
printed("Soulless One",subtype(creature,"Avatar")).
printed("Soulless One",color(b)).
printed("Soulless One",ability(("Soulless One",1))).
ability(("Soulless One",1),static).
continuous(("Soulless One",1),1,filter(self,anything),always).
change(("Soulless One",1),1,define_size(sum(count(filter(battlefield(everyone),subtype(creature,"Zombie"))),count(filter(graveyard(everyone),subtype(creature,"Zombie")))),sum(count(filter(battlefield(everyone),subtype(creature,"Zombie"))),count(filter(graveyard(everyone),subtype(creature,"Zombie")))))).

card("Soulless Revival").
legal("Soulless Revival").
mana_value("Soulless Revival",2).
cost_symbol("Soulless Revival",1,b).
identity("Soulless Revival",b).
printed("Soulless Revival",type(instant)).
printed("Soulless Revival",subtype(instant,"Arcane")).
printed("Soulless Revival",color(b)).
printed("Soulless Revival",keyword("splice")).
printed("Soulless Revival",ability(("Soulless Revival",1))).
ability(("Soulless Revival",1),spell).
targeted(("Soulless Revival",1)).

card("Soulmates").
mana_value("Soulmates",3).
cost_symbol("Soulmates",1,g).
identity("Soulmates",g).
printed("Soulmates",type(enchantment)).
printed("Soulmates",subtype(enchantment,"Aura")).
printed("Soulmates",color(g)).
printed("Soulmates",keyword("enchant")).
printed("Soulmates",ability(("Soulmates",1))).
ability(("Soulmates",1),static).
printed("Soulmates",ability(("Soulmates",2))).
ability(("Soulmates",2),static).
continuous(("Soulmates",2),1,filter(only(battlefield(everyone),enchanted),type(creature)),always).
change(("Soulmates",2),1,boost(1,1)).
change(("Soulmates",2),1,add(keyword("hexproof"))).
printed("Soulmates",ability(("Soulmates",3))).
ability(("Soulmates",3),triggered).

card("Soulmender").
legal("Soulmender").
printed_size("Soulmender",1,1).
mana_value("Soulmender",1).
cost_symbol("Soulmender",1,w).
identity("Soulmender",w).
printed("Soulmender",type(creature)).
printed("Soulmender",subtype(creature,"Human")).
printed("Soulmender",subtype(creature,"Cleric")).
printed("Soulmender",color(w)).
printed("Soulmender",ability(("Soulmender",1))).
ability(("Soulmender",1),activated).
tap_cost(("Soulmender",1)).

card("Soulquake").
legal("Soulquake").
mana_value("Soulquake",7).
cost_symbol("Soulquake",1,u).
cost_symbol("Soulquake",2,u).
cost_symbol("Soulquake",3,b).
cost_symbol("Soulquake",4,b).
identity("Soulquake",u).
identity("Soulquake",b).
printed("Soulquake",type(sorcery)).
printed("Soulquake",color(u)).
printed("Soulquake",color(b)).
printed("Soulquake",ability(("Soulquake",1))).
ability(("Soulquake",1),spell).

card("Soulreaper of Mogis").
legal("Soulreaper of Mogis").
printed_size("Soulreaper of Mogis",2,3).
mana_value("Soulreaper of Mogis",3).
cost_symbol("Soulreaper of Mogis",1,b).
identity("Soulreaper of Mogis",b).
printed("Soulreaper of Mogis",type(enchantment)).
printed("Soulreaper of Mogis",type(creature)).
printed("Soulreaper of Mogis",subtype(creature,"Minotaur")).
printed("Soulreaper of Mogis",subtype(creature,"Shaman")).
printed("Soulreaper of Mogis",color(b)).
printed("Soulreaper of Mogis",ability(("Soulreaper of Mogis",1))).
ability(("Soulreaper of Mogis",1),activated).

card("Soul's Attendant").
legal("Soul's Attendant").
printed_size("Soul's Attendant",1,1).
mana_value("Soul's Attendant",1).
cost_symbol("Soul's Attendant",1,w).
identity("Soul's Attendant",w).
printed("Soul's Attendant",type(creature)).
printed("Soul's Attendant",subtype(creature,"Human")).
printed("Soul's Attendant",subtype(creature,"Cleric")).
printed("Soul's Attendant",color(w)).
printed("Soul's Attendant",ability(("Soul's Attendant",1))).
ability(("Soul's Attendant",1),triggered).

card("Soul's Fire").
legal("Soul's Fire").
mana_value("Soul's Fire",3).
cost_symbol("Soul's Fire",1,r).
identity("Soul's Fire",r).
printed("Soul's Fire",type(instant)).
printed("Soul's Fire",color(r)).
printed("Soul's Fire",ability(("Soul's Fire",1))).
ability(("Soul's Fire",1),spell).
targeted(("Soul's Fire",1)).

card("Soul's Grace").
legal("Soul's Grace").
mana_value("Soul's Grace",2).
cost_symbol("Soul's Grace",1,w).
identity("Soul's Grace",w).
printed("Soul's Grace",type(instant)).
printed("Soul's Grace",color(w)).
printed("Soul's Grace",ability(("Soul's Grace",1))).
ability(("Soul's Grace",1),spell).
targeted(("Soul's Grace",1)).

card("Soul's Majesty").
legal("Soul's Majesty").
mana_value("Soul's Majesty",5).
cost_symbol("Soul's Majesty",1,g).
identity("Soul's Majesty",g).
printed("Soul's Majesty",type(sorcery)).
printed("Soul's Majesty",color(g)).
printed("Soul's Majesty",ability(("Soul's Majesty",1))).
ability(("Soul's Majesty",1),spell).
targeted(("Soul's Majesty",1)).

card("Soul's Might").
legal("Soul's Might").
mana_value("Soul's Might",5).
cost_symbol("Soul's Might",1,g).
identity("Soul's Might",g).
printed("Soul's Might",type(sorcery)).
printed("Soul's Might",color(g)).
printed("Soul's Might",ability(("Soul's Might",1))).
ability(("Soul's Might",1),spell).
targeted(("Soul's Might",1)).

card("Souls of the Faultless").
legal("Souls of the Faultless").
printed_size("Souls of the Faultless",0,4).
mana_value("Souls of the Faultless",3).
cost_symbol("Souls of the Faultless",1,w).
cost_symbol("Souls of the Faultless",2,b).
cost_symbol("Souls of the Faultless",3,b).
identity("Souls of the Faultless",w).
identity("Souls of the Faultless",b).
printed("Souls of the Faultless",type(creature)).
printed("Souls of the Faultless",subtype(creature,"Spirit")).
printed("Souls of the Faultless",color(w)).
printed("Souls of the Faultless",color(b)).
printed("Souls of the Faultless",keyword("defender")).
printed("Souls of the Faultless",ability(("Souls of the Faultless",1))).
ability(("Souls of the Faultless",1),triggered).

card("Souls of the Lost").
legal("Souls of the Lost").
printed_size("Souls of the Lost",0,0).
mana_value("Souls of the Lost",2).
cost_symbol("Souls of the Lost",1,b).
identity("Souls of the Lost",b).
printed("Souls of the Lost",type(creature)).
printed("Souls of the Lost",subtype(creature,"Spirit")).
printed("Souls of the Lost",color(b)).
printed("Souls of the Lost",ability(("Souls of the Lost",1))).
ability(("Souls of the Lost",1),static).
printed("Souls of the Lost",ability(("Souls of the Lost",2))).
ability(("Souls of the Lost",2),static).
continuous(("Souls of the Lost",2),1,filter(self,anything),always).
change(("Souls of the Lost",2),1,define_size(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),sum(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),1))).

card("Soulscour").
legal("Soulscour").
mana_value("Soulscour",10).
cost_symbol("Soulscour",1,w).
cost_symbol("Soulscour",2,w).
cost_symbol("Soulscour",3,w).
identity("Soulscour",w).
printed("Soulscour",type(sorcery)).
printed("Soulscour",color(w)).
printed("Soulscour",ability(("Soulscour",1))).
ability(("Soulscour",1),spell).

card("Soulshriek").
legal("Soulshriek").
mana_value("Soulshriek",1).
cost_symbol("Soulshriek",1,b).
identity("Soulshriek",b).
printed("Soulshriek",type(instant)).
printed("Soulshriek",color(b)).
printed("Soulshriek",ability(("Soulshriek",1))).
ability(("Soulshriek",1),spell).
targeted(("Soulshriek",1)).
lasting(("Soulshriek",1)).
unmodelled(("Soulshriek",1),size,filter(target,anything)).

card("Soulstealer Axe").
mana_value("Soulstealer Axe",1).
printed("Soulstealer Axe",type(artifact)).
printed("Soulstealer Axe",subtype(artifact,"Equipment")).
printed("Soulstealer Axe",keyword("equip")).
printed("Soulstealer Axe",ability(("Soulstealer Axe",1))).
ability(("Soulstealer Axe",1),static).
continuous(("Soulstealer Axe",1),1,filter(attached,anything),always).
change(("Soulstealer Axe",1),1,add(keyword("trample"))).
printed("Soulstealer Axe",ability(("Soulstealer Axe",2))).
ability(("Soulstealer Axe",2),triggered).
printed("Soulstealer Axe",ability(("Soulstealer Axe",3))).
ability(("Soulstealer Axe",3),activated).
targeted(("Soulstealer Axe",3)).

card("Soulstinger").
legal("Soulstinger").
printed_size("Soulstinger",4,5).
mana_value("Soulstinger",4).
cost_symbol("Soulstinger",1,b).
identity("Soulstinger",b).
printed("Soulstinger",type(creature)).
printed("Soulstinger",subtype(creature,"Scorpion")).
printed("Soulstinger",subtype(creature,"Demon")).
printed("Soulstinger",color(b)).
printed("Soulstinger",ability(("Soulstinger",1))).
ability(("Soulstinger",1),triggered).
targeted(("Soulstinger",1)).
printed("Soulstinger",ability(("Soulstinger",2))).
ability(("Soulstinger",2),triggered).
targeted(("Soulstinger",2)).

card("Soulstone Sanctuary").
legal("Soulstone Sanctuary").
printed("Soulstone Sanctuary",type(land)).
printed("Soulstone Sanctuary",ability(("Soulstone Sanctuary",1))).
ability(("Soulstone Sanctuary",1),activated).
tap_cost(("Soulstone Sanctuary",1)).
adds(("Soulstone Sanctuary",1),mana(c,1)).
printed("Soulstone Sanctuary",ability(("Soulstone Sanctuary",2))).
ability(("Soulstone Sanctuary",2),activated).
lasting(("Soulstone Sanctuary",2)).
on_source(("Soulstone Sanctuary",2)).
continuous(("Soulstone Sanctuary",2),1,filter(target,anything),always).
change(("Soulstone Sanctuary",2),1,add(type(creature))).
change(("Soulstone Sanctuary",2),1,set_size(3,3)).
change(("Soulstone Sanctuary",2),1,add(keyword("vigilance"))).
change(("Soulstone Sanctuary",2),1,add(every(creature))).

card("Soulsurge Elemental").
legal("Soulsurge Elemental").
printed_size("Soulsurge Elemental",0,1).
mana_value("Soulsurge Elemental",4).
cost_symbol("Soulsurge Elemental",1,r).
identity("Soulsurge Elemental",r).
printed("Soulsurge Elemental",type(creature)).
printed("Soulsurge Elemental",subtype(creature,"Elemental")).
printed("Soulsurge Elemental",color(r)).
printed("Soulsurge Elemental",keyword("first strike")).
printed("Soulsurge Elemental",ability(("Soulsurge Elemental",1))).
ability(("Soulsurge Elemental",1),static).
continuous(("Soulsurge Elemental",1),1,filter(self,anything),always).
change(("Soulsurge Elemental",1),1,define_size(count(filter(battlefield(you),type(creature))),same)).

card("Soulsworn Jury").
legal("Soulsworn Jury").
printed_size("Soulsworn Jury",1,4).
mana_value("Soulsworn Jury",3).
cost_symbol("Soulsworn Jury",1,w).
identity("Soulsworn Jury",w).
identity("Soulsworn Jury",u).
printed("Soulsworn Jury",type(creature)).
printed("Soulsworn Jury",subtype(creature,"Spirit")).
printed("Soulsworn Jury",color(w)).
printed("Soulsworn Jury",keyword("defender")).
printed("Soulsworn Jury",ability(("Soulsworn Jury",1))).
ability(("Soulsworn Jury",1),activated).
targeted(("Soulsworn Jury",1)).

card("Soulsworn Spirit").
legal("Soulsworn Spirit").
printed_size("Soulsworn Spirit",2,1).
mana_value("Soulsworn Spirit",4).
cost_symbol("Soulsworn Spirit",1,u).
identity("Soulsworn Spirit",u).
printed("Soulsworn Spirit",type(creature)).
printed("Soulsworn Spirit",subtype(creature,"Spirit")).
printed("Soulsworn Spirit",color(u)).
printed("Soulsworn Spirit",ability(("Soulsworn Spirit",1))).
ability(("Soulsworn Spirit",1),static).
printed("Soulsworn Spirit",ability(("Soulsworn Spirit",2))).
ability(("Soulsworn Spirit",2),triggered).
targeted(("Soulsworn Spirit",2)).

card("Soultether Golem").
legal("Soultether Golem").
printed_size("Soultether Golem",3,3).
mana_value("Soultether Golem",2).
printed("Soultether Golem",type(artifact)).
printed("Soultether Golem",type(creature)).
printed("Soultether Golem",subtype(creature,"Golem")).
printed("Soultether Golem",keyword("vanishing")).
printed("Soultether Golem",ability(("Soultether Golem",1))).
ability(("Soultether Golem",1),triggered).

card("Sound the Call").
legal("Sound the Call").
mana_value("Sound the Call",3).
cost_symbol("Sound the Call",1,g).
identity("Sound the Call",g).
printed("Sound the Call",type(sorcery)).
printed("Sound the Call",color(g)).
printed("Sound the Call",ability(("Sound the Call",1))).
ability(("Sound the Call",1),spell).
lasting(("Sound the Call",1)).
ability(("Sound the Call",2),static).
continuous(("Sound the Call",1),1,filter(target,anything),always).
change(("Sound the Call",1),1,add(ability(("Sound the Call",2)))).
unmodelled(("Sound the Call",1),size,filter(target,anything)).

card("Soundwave, Sonic Spy").
legal("Soundwave, Sonic Spy").
printed_size("Soundwave, Sonic Spy",5,4).
mana_value("Soundwave, Sonic Spy",4).
cost_symbol("Soundwave, Sonic Spy",1,w).
cost_symbol("Soundwave, Sonic Spy",2,u).
cost_symbol("Soundwave, Sonic Spy",3,b).
identity("Soundwave, Sonic Spy",w).
identity("Soundwave, Sonic Spy",u).
identity("Soundwave, Sonic Spy",b).
printed("Soundwave, Sonic Spy",supertype(legendary)).
printed("Soundwave, Sonic Spy",type(artifact)).
printed("Soundwave, Sonic Spy",type(creature)).
printed("Soundwave, Sonic Spy",subtype(creature,"Robot")).
printed("Soundwave, Sonic Spy",color(w)).
printed("Soundwave, Sonic Spy",color(u)).
printed("Soundwave, Sonic Spy",color(b)).
printed("Soundwave, Sonic Spy",keyword("more than meets the eye")).
printed("Soundwave, Sonic Spy",ability(("Soundwave, Sonic Spy",1))).
ability(("Soundwave, Sonic Spy",1),triggered).
targeted(("Soundwave, Sonic Spy",1)).
face_of("Soundwave, Sonic Spy","Soundwave, Sonic Spy // Soundwave, Superior Captain",1).

card("Soundwave, Superior Captain").
legal("Soundwave, Superior Captain").
mana_value("Soundwave, Superior Captain",4).
identity("Soundwave, Superior Captain",w).
identity("Soundwave, Superior Captain",u).
identity("Soundwave, Superior Captain",b).
printed("Soundwave, Superior Captain",supertype(legendary)).
printed("Soundwave, Superior Captain",type(artifact)).
printed("Soundwave, Superior Captain",color(w)).
printed("Soundwave, Superior Captain",color(u)).
printed("Soundwave, Superior Captain",color(b)).
printed("Soundwave, Superior Captain",ability(("Soundwave, Superior Captain",1))).
ability(("Soundwave, Superior Captain",1),triggered).
printed("Soundwave, Superior Captain",ability(("Soundwave, Superior Captain",2))).
ability(("Soundwave, Superior Captain",2),triggered).
face_of("Soundwave, Superior Captain","Soundwave, Sonic Spy // Soundwave, Superior Captain",2).

card("Sourbread Auntie").
printed_size("Sourbread Auntie",4,3).
mana_value("Sourbread Auntie",4).
cost_symbol("Sourbread Auntie",1,r).
cost_symbol("Sourbread Auntie",2,r).
identity("Sourbread Auntie",r).
printed("Sourbread Auntie",type(creature)).
printed("Sourbread Auntie",subtype(creature,"Goblin")).
printed("Sourbread Auntie",subtype(creature,"Warrior")).
printed("Sourbread Auntie",color(r)).
printed("Sourbread Auntie",ability(("Sourbread Auntie",1))).
ability(("Sourbread Auntie",1),triggered).

card("Soured Springs").
legal("Soured Springs").
identity("Soured Springs",u).
identity("Soured Springs",b).
printed("Soured Springs",type(land)).
printed("Soured Springs",subtype(land,"Desert")).
printed("Soured Springs",ability(("Soured Springs",1))).
ability(("Soured Springs",1),static).
printed("Soured Springs",ability(("Soured Springs",2))).
ability(("Soured Springs",2),triggered).
targeted(("Soured Springs",2)).
printed("Soured Springs",ability(("Soured Springs",3))).
ability(("Soured Springs",3),activated).
tap_cost(("Soured Springs",3)).
adds(("Soured Springs",3),mana(or(u,b),1)).

card("South Pole Voyager").
printed_size("South Pole Voyager",2,2).
mana_value("South Pole Voyager",2).
cost_symbol("South Pole Voyager",1,w).
identity("South Pole Voyager",w).
printed("South Pole Voyager",type(creature)).
printed("South Pole Voyager",subtype(creature,"Human")).
printed("South Pole Voyager",subtype(creature,"Scout")).
printed("South Pole Voyager",subtype(creature,"Ally")).
printed("South Pole Voyager",color(w)).
printed("South Pole Voyager",ability(("South Pole Voyager",1))).
ability(("South Pole Voyager",1),triggered).

card("South Wind Avatar").
printed_size("South Wind Avatar",3,4).
mana_value("South Wind Avatar",4).
cost_symbol("South Wind Avatar",1,b).
identity("South Wind Avatar",b).
printed("South Wind Avatar",type(creature)).
printed("South Wind Avatar",subtype(creature,"Snake")).
printed("South Wind Avatar",subtype(creature,"Spirit")).
printed("South Wind Avatar",subtype(creature,"Avatar")).
printed("South Wind Avatar",color(b)).
printed("South Wind Avatar",keyword("deathtouch")).
printed("South Wind Avatar",ability(("South Wind Avatar",1))).
ability(("South Wind Avatar",1),triggered).
printed("South Wind Avatar",ability(("South Wind Avatar",2))).
ability(("South Wind Avatar",2),triggered).

card("Southern Air Temple").
mana_value("Southern Air Temple",4).
cost_symbol("Southern Air Temple",1,w).
identity("Southern Air Temple",w).
printed("Southern Air Temple",supertype(legendary)).
printed("Southern Air Temple",type(enchantment)).
printed("Southern Air Temple",subtype(enchantment,"Shrine")).
printed("Southern Air Temple",color(w)).
printed("Southern Air Temple",ability(("Southern Air Temple",1))).
ability(("Southern Air Temple",1),triggered).
printed("Southern Air Temple",ability(("Southern Air Temple",2))).
ability(("Southern Air Temple",2),triggered).

card("Southern Elephant").
legal("Southern Elephant").
printed_size("Southern Elephant",3,4).
mana_value("Southern Elephant",4).
cost_symbol("Southern Elephant",1,g).
identity("Southern Elephant",g).
printed("Southern Elephant",type(creature)).
printed("Southern Elephant",subtype(creature,"Elephant")).
printed("Southern Elephant",color(g)).

card("Southern Paladin").
legal("Southern Paladin").
printed_size("Southern Paladin",3,3).
mana_value("Southern Paladin",4).
cost_symbol("Southern Paladin",1,w).
cost_symbol("Southern Paladin",2,w).
identity("Southern Paladin",w).
printed("Southern Paladin",type(creature)).
printed("Southern Paladin",subtype(creature,"Human")).
printed("Southern Paladin",subtype(creature,"Knight")).
printed("Southern Paladin",color(w)).
printed("Southern Paladin",ability(("Southern Paladin",1))).
ability(("Southern Paladin",1),activated).
tap_cost(("Southern Paladin",1)).
targeted(("Southern Paladin",1)).

card("Souvenir Snatcher").
legal("Souvenir Snatcher").
printed_size("Souvenir Snatcher",4,4).
mana_value("Souvenir Snatcher",5).
cost_symbol("Souvenir Snatcher",1,u).
identity("Souvenir Snatcher",u).
printed("Souvenir Snatcher",type(creature)).
printed("Souvenir Snatcher",subtype(creature,"Bird")).
printed("Souvenir Snatcher",color(u)).
printed("Souvenir Snatcher",keyword("mutate")).
printed("Souvenir Snatcher",keyword("flying")).
printed("Souvenir Snatcher",ability(("Souvenir Snatcher",1))).
ability(("Souvenir Snatcher",1),triggered).
targeted(("Souvenir Snatcher",1)).
lasting(("Souvenir Snatcher",1)).
continuous(("Souvenir Snatcher",1),1,filter(target,anything),always).
change(("Souvenir Snatcher",1),1,take_control).

card("Souvenir T-Shirt").
mana_value("Souvenir T-Shirt",3).
printed("Souvenir T-Shirt",type(artifact)).
printed("Souvenir T-Shirt",subtype(artifact,"Equipment")).
printed("Souvenir T-Shirt",keyword("equip")).
printed("Souvenir T-Shirt",ability(("Souvenir T-Shirt",1))).
ability(("Souvenir T-Shirt",1),static).
printed("Souvenir T-Shirt",ability(("Souvenir T-Shirt",2))).
ability(("Souvenir T-Shirt",2),static).
unmodelled(("Souvenir T-Shirt",2),size,filter(attached,anything)).
printed("Souvenir T-Shirt",ability(("Souvenir T-Shirt",3))).
ability(("Souvenir T-Shirt",3),activated).
targeted(("Souvenir T-Shirt",3)).

card("Sovereign Okinec Ahau").
legal("Sovereign Okinec Ahau").
printed_size("Sovereign Okinec Ahau",3,4).
mana_value("Sovereign Okinec Ahau",4).
cost_symbol("Sovereign Okinec Ahau",1,g).
cost_symbol("Sovereign Okinec Ahau",2,w).
identity("Sovereign Okinec Ahau",w).
identity("Sovereign Okinec Ahau",g).
printed("Sovereign Okinec Ahau",supertype(legendary)).
printed("Sovereign Okinec Ahau",type(creature)).
printed("Sovereign Okinec Ahau",subtype(creature,"Cat")).
printed("Sovereign Okinec Ahau",subtype(creature,"Noble")).
printed("Sovereign Okinec Ahau",color(w)).
printed("Sovereign Okinec Ahau",color(g)).
printed("Sovereign Okinec Ahau",keyword("ward")).
printed("Sovereign Okinec Ahau",ability(("Sovereign Okinec Ahau",1))).
ability(("Sovereign Okinec Ahau",1),triggered).

card("Sovereign's Bite").
legal("Sovereign's Bite").
mana_value("Sovereign's Bite",2).
cost_symbol("Sovereign's Bite",1,b).
identity("Sovereign's Bite",b).
printed("Sovereign's Bite",type(sorcery)).
printed("Sovereign's Bite",color(b)).
printed("Sovereign's Bite",ability(("Sovereign's Bite",1))).
ability(("Sovereign's Bite",1),spell).
targeted(("Sovereign's Bite",1)).

card("Sovereign's Macuahuitl").
legal("Sovereign's Macuahuitl").
mana_value("Sovereign's Macuahuitl",3).
identity("Sovereign's Macuahuitl",r).
printed("Sovereign's Macuahuitl",type(artifact)).
printed("Sovereign's Macuahuitl",subtype(artifact,"Equipment")).
printed("Sovereign's Macuahuitl",color(r)).
printed("Sovereign's Macuahuitl",keyword("equip")).
printed("Sovereign's Macuahuitl",ability(("Sovereign's Macuahuitl",1))).
ability(("Sovereign's Macuahuitl",1),triggered).
targeted(("Sovereign's Macuahuitl",1)).
printed("Sovereign's Macuahuitl",ability(("Sovereign's Macuahuitl",2))).
ability(("Sovereign's Macuahuitl",2),static).
continuous(("Sovereign's Macuahuitl",2),1,filter(attached,anything),always).
change(("Sovereign's Macuahuitl",2),1,boost(2,0)).
printed("Sovereign's Macuahuitl",ability(("Sovereign's Macuahuitl",3))).
ability(("Sovereign's Macuahuitl",3),activated).
targeted(("Sovereign's Macuahuitl",3)).
face_of("Sovereign's Macuahuitl","Idol of the Deep King // Sovereign's Macuahuitl",2).

card("Sovereigns of Lost Alara").
legal("Sovereigns of Lost Alara").
printed_size("Sovereigns of Lost Alara",4,5).
mana_value("Sovereigns of Lost Alara",6).
cost_symbol("Sovereigns of Lost Alara",1,w).
cost_symbol("Sovereigns of Lost Alara",2,u).
identity("Sovereigns of Lost Alara",w).
identity("Sovereigns of Lost Alara",u).
printed("Sovereigns of Lost Alara",type(creature)).
printed("Sovereigns of Lost Alara",subtype(creature,"Spirit")).
printed("Sovereigns of Lost Alara",color(w)).
printed("Sovereigns of Lost Alara",color(u)).
printed("Sovereigns of Lost Alara",keyword("exalted")).
printed("Sovereigns of Lost Alara",ability(("Sovereigns of Lost Alara",1))).
ability(("Sovereigns of Lost Alara",1),triggered).

card("Sovereign's Realm").
legal("Sovereign's Realm").
printed("Sovereign's Realm",type(conspiracy)).
printed("Sovereign's Realm",ability(("Sovereign's Realm",1))).
ability(("Sovereign's Realm",1),static).
printed("Sovereign's Realm",ability(("Sovereign's Realm",2))).
ability(("Sovereign's Realm",2),activated).
printed("Sovereign's Realm",ability(("Sovereign's Realm",3))).
ability(("Sovereign's Realm",3),static).
ability(("Sovereign's Realm",4),activated).
tap_cost(("Sovereign's Realm",4)).
adds(("Sovereign's Realm",4),mana(any_color,1)).
continuous(("Sovereign's Realm",3),1,filter(battlefield(you),both(supertype(basic),type(land))),always).
change(("Sovereign's Realm",3),1,add(ability(("Sovereign's Realm",4)))).

card("Sower of Chaos").
legal("Sower of Chaos").
printed_size("Sower of Chaos",4,3).
mana_value("Sower of Chaos",4).
cost_symbol("Sower of Chaos",1,r).
identity("Sower of Chaos",r).
printed("Sower of Chaos",type(creature)).
printed("Sower of Chaos",subtype(creature,"Devil")).
printed("Sower of Chaos",color(r)).
printed("Sower of Chaos",ability(("Sower of Chaos",1))).
ability(("Sower of Chaos",1),activated).
targeted(("Sower of Chaos",1)).

card("Sower of Discord").
legal("Sower of Discord").
printed_size("Sower of Discord",6,6).
mana_value("Sower of Discord",6).
cost_symbol("Sower of Discord",1,b).
cost_symbol("Sower of Discord",2,b).
identity("Sower of Discord",b).
printed("Sower of Discord",type(creature)).
printed("Sower of Discord",subtype(creature,"Demon")).
printed("Sower of Discord",color(b)).
printed("Sower of Discord",keyword("flying")).
printed("Sower of Discord",ability(("Sower of Discord",1))).
ability(("Sower of Discord",1),static).
printed("Sower of Discord",ability(("Sower of Discord",2))).
ability(("Sower of Discord",2),triggered).

card("Sower of Temptation").
legal("Sower of Temptation").
printed_size("Sower of Temptation",2,2).
mana_value("Sower of Temptation",4).
cost_symbol("Sower of Temptation",1,u).
cost_symbol("Sower of Temptation",2,u).
identity("Sower of Temptation",u).
printed("Sower of Temptation",type(creature)).
printed("Sower of Temptation",subtype(creature,"Faerie")).
printed("Sower of Temptation",subtype(creature,"Wizard")).
printed("Sower of Temptation",color(u)).
printed("Sower of Temptation",keyword("flying")).
printed("Sower of Temptation",ability(("Sower of Temptation",1))).
ability(("Sower of Temptation",1),triggered).
targeted(("Sower of Temptation",1)).
lasting(("Sower of Temptation",1)).
continuous(("Sower of Temptation",1),1,filter(target,anything),always).
change(("Sower of Temptation",1),1,take_control).

card("Sowing Mycospawn").
legal("Sowing Mycospawn").
printed_size("Sowing Mycospawn",3,3).
mana_value("Sowing Mycospawn",4).
cost_symbol("Sowing Mycospawn",1,g).
identity("Sowing Mycospawn",g).
printed("Sowing Mycospawn",type(creature)).
printed("Sowing Mycospawn",subtype(creature,"Eldrazi")).
printed("Sowing Mycospawn",subtype(creature,"Fungus")).
printed("Sowing Mycospawn",keyword("devoid")).
printed("Sowing Mycospawn",keyword("kicker")).
printed("Sowing Mycospawn",ability(("Sowing Mycospawn",1))).
ability(("Sowing Mycospawn",1),triggered).
printed("Sowing Mycospawn",ability(("Sowing Mycospawn",2))).
ability(("Sowing Mycospawn",2),triggered).
targeted(("Sowing Mycospawn",2)).

card("Sowing Salt").
legal("Sowing Salt").
mana_value("Sowing Salt",4).
cost_symbol("Sowing Salt",1,r).
cost_symbol("Sowing Salt",2,r).
identity("Sowing Salt",r).
printed("Sowing Salt",type(sorcery)).
printed("Sowing Salt",color(r)).
printed("Sowing Salt",ability(("Sowing Salt",1))).
ability(("Sowing Salt",1),spell).
targeted(("Sowing Salt",1)).

card("Sozin's Comet").
mana_value("Sozin's Comet",5).
cost_symbol("Sozin's Comet",1,r).
cost_symbol("Sozin's Comet",2,r).
identity("Sozin's Comet",r).
printed("Sozin's Comet",type(sorcery)).
printed("Sozin's Comet",color(r)).
printed("Sozin's Comet",keyword("foretell")).
printed("Sozin's Comet",ability(("Sozin's Comet",1))).
ability(("Sozin's Comet",1),spell).
lasting(("Sozin's Comet",1)).
ability(("Sozin's Comet",2),triggered).
adds(("Sozin's Comet",2),mana(r,5)).
continuous(("Sozin's Comet",1),1,filter(battlefield(you),type(creature)),always).
change(("Sozin's Comet",1),1,add(keyword("firebending"))).
change(("Sozin's Comet",1),1,add(ability(("Sozin's Comet",2)))).

card("SP//dr, Piloted by Peni").
legal("SP//dr, Piloted by Peni").
printed_size("SP//dr, Piloted by Peni",4,4).
mana_value("SP//dr, Piloted by Peni",5).
cost_symbol("SP//dr, Piloted by Peni",1,w).
cost_symbol("SP//dr, Piloted by Peni",2,u).
identity("SP//dr, Piloted by Peni",w).
identity("SP//dr, Piloted by Peni",u).
printed("SP//dr, Piloted by Peni",supertype(legendary)).
printed("SP//dr, Piloted by Peni",type(artifact)).
printed("SP//dr, Piloted by Peni",type(creature)).
printed("SP//dr, Piloted by Peni",subtype(creature,"Spider")).
printed("SP//dr, Piloted by Peni",subtype(creature,"Hero")).
printed("SP//dr, Piloted by Peni",color(w)).
printed("SP//dr, Piloted by Peni",color(u)).
printed("SP//dr, Piloted by Peni",keyword("vigilance")).
printed("SP//dr, Piloted by Peni",ability(("SP//dr, Piloted by Peni",1))).
ability(("SP//dr, Piloted by Peni",1),triggered).
targeted(("SP//dr, Piloted by Peni",1)).
printed("SP//dr, Piloted by Peni",ability(("SP//dr, Piloted by Peni",2))).
ability(("SP//dr, Piloted by Peni",2),triggered).

card("Space Beleren").
legal("Space Beleren").
mana_value("Space Beleren",4).
cost_symbol("Space Beleren",1,w).
cost_symbol("Space Beleren",2,u).
identity("Space Beleren",w).
identity("Space Beleren",u).
printed("Space Beleren",supertype(legendary)).
printed("Space Beleren",type(planeswalker)).
printed("Space Beleren",subtype(planeswalker,"Jace")).
printed("Space Beleren",color(w)).
printed("Space Beleren",color(u)).
printed("Space Beleren",ability(("Space Beleren",1))).
ability(("Space Beleren",1),static).
printed("Space Beleren",ability(("Space Beleren",2))).
ability(("Space Beleren",2),loyalty).
printed("Space Beleren",ability(("Space Beleren",3))).
ability(("Space Beleren",3),loyalty).
printed("Space Beleren",ability(("Space Beleren",4))).
ability(("Space Beleren",4),loyalty).

card("Space Fungus Snickerdoodle").
printed("Space Fungus Snickerdoodle",keyword("skulk")).
printed("Space Fungus Snickerdoodle",keyword("battle cry")).
printed("Space Fungus Snickerdoodle",ability(("Space Fungus Snickerdoodle",1))).
ability(("Space Fungus Snickerdoodle",1),static).
unmodelled(("Space Fungus Snickerdoodle",1),size,filter(battlefield(everyone),anything)).
printed("Space Fungus Snickerdoodle",ability(("Space Fungus Snickerdoodle",2))).
ability(("Space Fungus Snickerdoodle",2),static).
unmodelled(("Space Fungus Snickerdoodle",2),size,filter(battlefield(everyone),anything)).

card("Space Marine Devastator").
legal("Space Marine Devastator").
printed_size("Space Marine Devastator",3,3).
mana_value("Space Marine Devastator",4).
cost_symbol("Space Marine Devastator",1,w).
identity("Space Marine Devastator",w).
printed("Space Marine Devastator",type(creature)).
printed("Space Marine Devastator",subtype(creature,"Astartes")).
printed("Space Marine Devastator",subtype(creature,"Warrior")).
printed("Space Marine Devastator",color(w)).
printed("Space Marine Devastator",keyword("squad")).
printed("Space Marine Devastator",ability(("Space Marine Devastator",1))).
ability(("Space Marine Devastator",1),triggered).
targeted(("Space Marine Devastator",1)).

card("Space Marine Devastator Token").
true_name("Space Marine Devastator Token","Space Marine Devastator").
token_card("Space Marine Devastator Token").
printed_size("Space Marine Devastator Token",3,3).
identity("Space Marine Devastator Token",w).
printed("Space Marine Devastator Token",type(creature)).
printed("Space Marine Devastator Token",subtype(creature,"Astartes")).
printed("Space Marine Devastator Token",subtype(creature,"Warrior")).
printed("Space Marine Devastator Token",color(w)).
printed("Space Marine Devastator Token",ability(("Space Marine Devastator Token",1))).
ability(("Space Marine Devastator Token",1),triggered).
targeted(("Space Marine Devastator Token",1)).

card("Space Marine Scout").
legal("Space Marine Scout").
printed_size("Space Marine Scout",2,1).
mana_value("Space Marine Scout",3).
cost_symbol("Space Marine Scout",1,w).
identity("Space Marine Scout",w).
printed("Space Marine Scout",type(creature)).
printed("Space Marine Scout",subtype(creature,"Astartes")).
printed("Space Marine Scout",subtype(creature,"Scout")).
printed("Space Marine Scout",color(w)).
printed("Space Marine Scout",keyword("first strike")).
printed("Space Marine Scout",keyword("vigilance")).
printed("Space Marine Scout",ability(("Space Marine Scout",1))).
ability(("Space Marine Scout",1),triggered).

card("Space-Time Anomaly").
legal("Space-Time Anomaly").
mana_value("Space-Time Anomaly",4).
cost_symbol("Space-Time Anomaly",1,w).
cost_symbol("Space-Time Anomaly",2,u).
identity("Space-Time Anomaly",w).
identity("Space-Time Anomaly",u).
printed("Space-Time Anomaly",type(sorcery)).
printed("Space-Time Anomaly",color(w)).
printed("Space-Time Anomaly",color(u)).
printed("Space-Time Anomaly",ability(("Space-Time Anomaly",1))).
ability(("Space-Time Anomaly",1),spell).
targeted(("Space-Time Anomaly",1)).

card("Spaceshift").
mana_value("Spaceshift",2).
cost_symbol("Spaceshift",1,u).
identity("Spaceshift",u).
printed("Spaceshift",type(instant)).
printed("Spaceshift",color(u)).
printed("Spaceshift",ability(("Spaceshift",1))).
ability(("Spaceshift",1),spell).
targeted(("Spaceshift",1)).

card("Spaghetti Junction").
printed("Spaghetti Junction",type(land)).
printed("Spaghetti Junction",ability(("Spaghetti Junction",1))).
ability(("Spaghetti Junction",1),activated).
tap_cost(("Spaghetti Junction",1)).
adds(("Spaghetti Junction",1),mana(c,1)).
printed("Spaghetti Junction",ability(("Spaghetti Junction",2))).
ability(("Spaghetti Junction",2),activated).
tap_cost(("Spaghetti Junction",2)).
printed("Spaghetti Junction",ability(("Spaghetti Junction",3))).
ability(("Spaghetti Junction",3),triggered).
printed("Spaghetti Junction",ability(("Spaghetti Junction",4))).
ability(("Spaghetti Junction",4),triggered).

card("Spara's Adjudicators").
legal("Spara's Adjudicators").
printed_size("Spara's Adjudicators",4,4).
mana_value("Spara's Adjudicators",5).
cost_symbol("Spara's Adjudicators",1,g).
cost_symbol("Spara's Adjudicators",2,w).
cost_symbol("Spara's Adjudicators",3,u).
identity("Spara's Adjudicators",w).
identity("Spara's Adjudicators",u).
identity("Spara's Adjudicators",g).
printed("Spara's Adjudicators",type(creature)).
printed("Spara's Adjudicators",subtype(creature,"Cat")).
printed("Spara's Adjudicators",subtype(creature,"Citizen")).
printed("Spara's Adjudicators",color(w)).
printed("Spara's Adjudicators",color(u)).
printed("Spara's Adjudicators",color(g)).
printed("Spara's Adjudicators",ability(("Spara's Adjudicators",1))).
ability(("Spara's Adjudicators",1),triggered).
targeted(("Spara's Adjudicators",1)).
printed("Spara's Adjudicators",ability(("Spara's Adjudicators",2))).
ability(("Spara's Adjudicators",2),activated).
targeted(("Spara's Adjudicators",2)).
lasting(("Spara's Adjudicators",2)).
unmodelled(("Spara's Adjudicators",2),mana,filter(target,anything)).

card("Spara's Bodyguard").
printed_size("Spara's Bodyguard",3,3).
mana_value("Spara's Bodyguard",3).
cost_symbol("Spara's Bodyguard",1,g).
cost_symbol("Spara's Bodyguard",2,w).
cost_symbol("Spara's Bodyguard",3,u).
identity("Spara's Bodyguard",w).
identity("Spara's Bodyguard",u).
identity("Spara's Bodyguard",g).
printed("Spara's Bodyguard",type(creature)).
printed("Spara's Bodyguard",subtype(creature,"Rhino")).
printed("Spara's Bodyguard",subtype(creature,"Warrior")).
printed("Spara's Bodyguard",color(w)).
printed("Spara's Bodyguard",color(u)).
printed("Spara's Bodyguard",color(g)).
printed("Spara's Bodyguard",ability(("Spara's Bodyguard",1))).
ability(("Spara's Bodyguard",1),triggered).
lasting(("Spara's Bodyguard",1)).
unmodelled(("Spara's Bodyguard",1),nonmana_abilities,filter(target,anything)).
printed("Spara's Bodyguard",ability(("Spara's Bodyguard",2))).
ability(("Spara's Bodyguard",2),triggered).
lasting(("Spara's Bodyguard",2)).
on_source(("Spara's Bodyguard",2)).
unmodelled(("Spara's Bodyguard",2),size,filter(target,anything)).

card("Spara's Headquarters").
legal("Spara's Headquarters").
identity("Spara's Headquarters",w).
identity("Spara's Headquarters",u).
identity("Spara's Headquarters",g).
printed("Spara's Headquarters",type(land)).
printed("Spara's Headquarters",subtype(land,"Forest")).
printed("Spara's Headquarters",subtype(land,"Plains")).
printed("Spara's Headquarters",subtype(land,"Island")).
printed("Spara's Headquarters",keyword("cycling")).
printed("Spara's Headquarters",ability(("Spara's Headquarters",1))).
ability(("Spara's Headquarters",1),static).
printed("Spara's Headquarters",ability(("Spara's Headquarters",2))).
ability(("Spara's Headquarters",2),activated).

card("Spare Changeling").
printed_size("Spare Changeling",1,1).
mana_value("Spare Changeling",2).
cost_symbol("Spare Changeling",1,b).
cost_symbol("Spare Changeling",1,r).
identity("Spare Changeling",b).
identity("Spare Changeling",r).
printed("Spare Changeling",type(artifact)).
printed("Spare Changeling",type(creature)).
printed("Spare Changeling",subtype(creature,"Shapeshifter")).
printed("Spare Changeling",subtype(artifact,"Treasure")).
printed("Spare Changeling",color(b)).
printed("Spare Changeling",color(r)).
printed("Spare Changeling",keyword("changeling")).
printed("Spare Changeling",every(creature)).
printed("Spare Changeling",ability(("Spare Changeling",1))).
ability(("Spare Changeling",1),activated).
tap_cost(("Spare Changeling",1)).
adds(("Spare Changeling",1),mana(any_color,1)).
sacrifices_source(("Spare Changeling",1)).
printed("Spare Changeling",ability(("Spare Changeling",2))).
ability(("Spare Changeling",2),triggered).

card("Spare Dagger").
legal("Spare Dagger").
mana_value("Spare Dagger",1).
printed("Spare Dagger",type(artifact)).
printed("Spare Dagger",subtype(artifact,"Equipment")).
printed("Spare Dagger",keyword("equip")).
printed("Spare Dagger",ability(("Spare Dagger",1))).
ability(("Spare Dagger",1),static).
ability(("Spare Dagger",3),triggered).
continuous(("Spare Dagger",1),1,filter(attached,anything),always).
change(("Spare Dagger",1),1,boost(1,0)).
change(("Spare Dagger",1),1,add(ability(("Spare Dagger",3)))).
printed("Spare Dagger",ability(("Spare Dagger",2))).
ability(("Spare Dagger",2),activated).
targeted(("Spare Dagger",2)).

card("Spare from Evil").
legal("Spare from Evil").
mana_value("Spare from Evil",2).
cost_symbol("Spare from Evil",1,w).
identity("Spare from Evil",w).
printed("Spare from Evil",type(instant)).
printed("Spare from Evil",color(w)).
printed("Spare from Evil",ability(("Spare from Evil",1))).
ability(("Spare from Evil",1),spell).
lasting(("Spare from Evil",1)).
continuous(("Spare from Evil",1),1,filter(battlefield(you),type(creature)),always).
change(("Spare from Evil",1),1,add(keyword("protection from non-human creatures"))).

card("Spare Supplies").
legal("Spare Supplies").
mana_value("Spare Supplies",2).
printed("Spare Supplies",type(artifact)).
printed("Spare Supplies",ability(("Spare Supplies",1))).
ability(("Spare Supplies",1),static).
printed("Spare Supplies",ability(("Spare Supplies",2))).
ability(("Spare Supplies",2),triggered).
printed("Spare Supplies",ability(("Spare Supplies",3))).
ability(("Spare Supplies",3),activated).
tap_cost(("Spare Supplies",3)).

card("Spark Double").
legal("Spark Double").
printed_size("Spark Double",0,0).
mana_value("Spark Double",4).
cost_symbol("Spark Double",1,u).
identity("Spark Double",u).
printed("Spark Double",type(creature)).
printed("Spark Double",subtype(creature,"Illusion")).
printed("Spark Double",color(u)).
printed("Spark Double",ability(("Spark Double",1))).
ability(("Spark Double",1),static).
copy_exception("Spark Double",remove(supertype(legendary))).

card("Spark Elemental").
legal("Spark Elemental").
printed_size("Spark Elemental",3,1).
mana_value("Spark Elemental",1).
cost_symbol("Spark Elemental",1,r).
identity("Spark Elemental",r).
printed("Spark Elemental",type(creature)).
printed("Spark Elemental",subtype(creature,"Elemental")).
printed("Spark Elemental",color(r)).
printed("Spark Elemental",keyword("trample")).
printed("Spark Elemental",keyword("haste")).
printed("Spark Elemental",ability(("Spark Elemental",1))).
ability(("Spark Elemental",1),triggered).

card("Spark Elemental Token").
true_name("Spark Elemental Token","Spark Elemental").
token_card("Spark Elemental Token").
printed_size("Spark Elemental Token",3,1).
identity("Spark Elemental Token",r).
printed("Spark Elemental Token",type(creature)).
printed("Spark Elemental Token",subtype(creature,"Elemental")).
printed("Spark Elemental Token",color(r)).
printed("Spark Elemental Token",keyword("trample")).
printed("Spark Elemental Token",keyword("haste")).
printed("Spark Elemental Token",ability(("Spark Elemental Token",1))).
ability(("Spark Elemental Token",1),triggered).

card("Spark Fiend").
printed_size("Spark Fiend",5,6).
mana_value("Spark Fiend",5).
cost_symbol("Spark Fiend",1,r).
identity("Spark Fiend",r).
printed("Spark Fiend",type(creature)).
printed("Spark Fiend",subtype(creature,"Beast")).
printed("Spark Fiend",color(r)).
printed("Spark Fiend",ability(("Spark Fiend",1))).
ability(("Spark Fiend",1),triggered).
printed("Spark Fiend",ability(("Spark Fiend",2))).
ability(("Spark Fiend",2),triggered).

card("Spark Harvest").
legal("Spark Harvest").
mana_value("Spark Harvest",1).
cost_symbol("Spark Harvest",1,b).
identity("Spark Harvest",b).
printed("Spark Harvest",type(sorcery)).
printed("Spark Harvest",color(b)).
printed("Spark Harvest",ability(("Spark Harvest",1))).
ability(("Spark Harvest",1),spell).
targeted(("Spark Harvest",1)).

card("Spark Jolt").
legal("Spark Jolt").
mana_value("Spark Jolt",1).
cost_symbol("Spark Jolt",1,r).
identity("Spark Jolt",r).
printed("Spark Jolt",type(instant)).
printed("Spark Jolt",color(r)).
printed("Spark Jolt",ability(("Spark Jolt",1))).
ability(("Spark Jolt",1),spell).
targeted(("Spark Jolt",1)).

card("Spark Mage").
legal("Spark Mage").
printed_size("Spark Mage",1,1).
mana_value("Spark Mage",1).
cost_symbol("Spark Mage",1,r).
identity("Spark Mage",r).
printed("Spark Mage",type(creature)).
printed("Spark Mage",subtype(creature,"Dwarf")).
printed("Spark Mage",subtype(creature,"Wizard")).
printed("Spark Mage",color(r)).
printed("Spark Mage",ability(("Spark Mage",1))).
ability(("Spark Mage",1),triggered).
targeted(("Spark Mage",1)).

card("Spark of Creativity").
legal("Spark of Creativity").
mana_value("Spark of Creativity",1).
cost_symbol("Spark of Creativity",1,r).
identity("Spark of Creativity",r).
printed("Spark of Creativity",type(sorcery)).
printed("Spark of Creativity",color(r)).
printed("Spark of Creativity",ability(("Spark of Creativity",1))).
ability(("Spark of Creativity",1),spell).
targeted(("Spark of Creativity",1)).

card("Spark Reaper").
legal("Spark Reaper").
printed_size("Spark Reaper",2,3).
mana_value("Spark Reaper",3).
cost_symbol("Spark Reaper",1,b).
identity("Spark Reaper",b).
printed("Spark Reaper",type(creature)).
printed("Spark Reaper",subtype(creature,"Zombie")).
printed("Spark Reaper",color(b)).
printed("Spark Reaper",ability(("Spark Reaper",1))).
ability(("Spark Reaper",1),activated).

card("Spark Rupture").
legal("Spark Rupture").
mana_value("Spark Rupture",3).
cost_symbol("Spark Rupture",1,w).
identity("Spark Rupture",w).
printed("Spark Rupture",type(enchantment)).
printed("Spark Rupture",color(w)).
printed("Spark Rupture",ability(("Spark Rupture",1))).
ability(("Spark Rupture",1),triggered).
printed("Spark Rupture",ability(("Spark Rupture",2))).
ability(("Spark Rupture",2),static).
continuous(("Spark Rupture",2),1,filter(only(battlefield(everyone),counter("loyalty")),type(planeswalker)),always).
change(("Spark Rupture",2),1,clear(abilities)).
change(("Spark Rupture",2),1,clear(types)).
change(("Spark Rupture",2),1,add(type(creature))).
unmodelled(("Spark Rupture",2),size,filter(only(battlefield(everyone),counter("loyalty")),type(planeswalker))).

card("Spark Spray").
legal("Spark Spray").
mana_value("Spark Spray",1).
cost_symbol("Spark Spray",1,r).
identity("Spark Spray",r).
printed("Spark Spray",type(instant)).
printed("Spark Spray",color(r)).
printed("Spark Spray",keyword("cycling")).
printed("Spark Spray",ability(("Spark Spray",1))).
ability(("Spark Spray",1),spell).
targeted(("Spark Spray",1)).
printed("Spark Spray",ability(("Spark Spray",2))).
ability(("Spark Spray",2),activated).

card("Spark Trooper").
legal("Spark Trooper").
printed_size("Spark Trooper",6,1).
mana_value("Spark Trooper",4).
cost_symbol("Spark Trooper",1,r).
cost_symbol("Spark Trooper",2,r).
cost_symbol("Spark Trooper",3,w).
identity("Spark Trooper",w).
identity("Spark Trooper",r).
printed("Spark Trooper",type(creature)).
printed("Spark Trooper",subtype(creature,"Elemental")).
printed("Spark Trooper",subtype(creature,"Soldier")).
printed("Spark Trooper",color(w)).
printed("Spark Trooper",color(r)).
printed("Spark Trooper",keyword("trample")).
printed("Spark Trooper",keyword("lifelink")).
printed("Spark Trooper",keyword("haste")).
printed("Spark Trooper",ability(("Spark Trooper",1))).
ability(("Spark Trooper",1),triggered).

card("Sparkcaster").
legal("Sparkcaster").
printed_size("Sparkcaster",5,3).
mana_value("Sparkcaster",4).
cost_symbol("Sparkcaster",1,r).
cost_symbol("Sparkcaster",2,g).
identity("Sparkcaster",r).
identity("Sparkcaster",g).
printed("Sparkcaster",type(creature)).
printed("Sparkcaster",subtype(creature,"Kavu")).
printed("Sparkcaster",color(r)).
printed("Sparkcaster",color(g)).
printed("Sparkcaster",ability(("Sparkcaster",1))).
ability(("Sparkcaster",1),triggered).
printed("Sparkcaster",ability(("Sparkcaster",2))).
ability(("Sparkcaster",2),triggered).
targeted(("Sparkcaster",2)).

card("Sparkhunter Masticore").
legal("Sparkhunter Masticore").
printed_size("Sparkhunter Masticore",3,4).
mana_value("Sparkhunter Masticore",3).
printed("Sparkhunter Masticore",type(artifact)).
printed("Sparkhunter Masticore",type(creature)).
printed("Sparkhunter Masticore",subtype(creature,"Masticore")).
printed("Sparkhunter Masticore",keyword("protection from planeswalkers")).
printed("Sparkhunter Masticore",ability(("Sparkhunter Masticore",1))).
ability(("Sparkhunter Masticore",1),static).
printed("Sparkhunter Masticore",ability(("Sparkhunter Masticore",2))).
ability(("Sparkhunter Masticore",2),activated).
targeted(("Sparkhunter Masticore",2)).
printed("Sparkhunter Masticore",ability(("Sparkhunter Masticore",3))).
ability(("Sparkhunter Masticore",3),activated).
lasting(("Sparkhunter Masticore",3)).
on_source(("Sparkhunter Masticore",3)).
continuous(("Sparkhunter Masticore",3),1,filter(target,anything),always).
change(("Sparkhunter Masticore",3),1,add(keyword("indestructible"))).

card("Sparkmage Apprentice").
legal("Sparkmage Apprentice").
printed_size("Sparkmage Apprentice",1,1).
mana_value("Sparkmage Apprentice",2).
cost_symbol("Sparkmage Apprentice",1,r).
identity("Sparkmage Apprentice",r).
printed("Sparkmage Apprentice",type(creature)).
printed("Sparkmage Apprentice",subtype(creature,"Human")).
printed("Sparkmage Apprentice",subtype(creature,"Wizard")).
printed("Sparkmage Apprentice",color(r)).
printed("Sparkmage Apprentice",ability(("Sparkmage Apprentice",1))).
ability(("Sparkmage Apprentice",1),triggered).
targeted(("Sparkmage Apprentice",1)).

card("Sparkmage's Gambit").
legal("Sparkmage's Gambit").
mana_value("Sparkmage's Gambit",2).
cost_symbol("Sparkmage's Gambit",1,r).
identity("Sparkmage's Gambit",r).
printed("Sparkmage's Gambit",type(sorcery)).
printed("Sparkmage's Gambit",color(r)).
printed("Sparkmage's Gambit",ability(("Sparkmage's Gambit",1))).
ability(("Sparkmage's Gambit",1),spell).
targeted(("Sparkmage's Gambit",1)).

card("Sparkshaper Visionary").
legal("Sparkshaper Visionary").
printed_size("Sparkshaper Visionary",0,5).
mana_value("Sparkshaper Visionary",3).
cost_symbol("Sparkshaper Visionary",1,u).
identity("Sparkshaper Visionary",u).
printed("Sparkshaper Visionary",type(creature)).
printed("Sparkshaper Visionary",subtype(creature,"Human")).
printed("Sparkshaper Visionary",subtype(creature,"Wizard")).
printed("Sparkshaper Visionary",color(u)).
printed("Sparkshaper Visionary",ability(("Sparkshaper Visionary",1))).
ability(("Sparkshaper Visionary",1),triggered).
targeted(("Sparkshaper Visionary",1)).
lasting(("Sparkshaper Visionary",1)).
ability(("Sparkshaper Visionary",2),triggered).
continuous(("Sparkshaper Visionary",1),1,filter(target,anything),always).
change(("Sparkshaper Visionary",1),1,clear(types)).
change(("Sparkshaper Visionary",1),1,clear(colors)).
change(("Sparkshaper Visionary",1),1,clear(subtypes(creature))).
change(("Sparkshaper Visionary",1),1,add(color(u))).
change(("Sparkshaper Visionary",1),1,add(subtype(creature,"Bird"))).
change(("Sparkshaper Visionary",1),1,add(type(creature))).
change(("Sparkshaper Visionary",1),1,set_size(3,3)).
change(("Sparkshaper Visionary",1),1,add(keyword("flying"))).
change(("Sparkshaper Visionary",1),1,add(keyword("hexproof"))).
change(("Sparkshaper Visionary",1),1,add(ability(("Sparkshaper Visionary",2)))).

card("Sparksmith").
legal("Sparksmith").
printed_size("Sparksmith",1,1).
mana_value("Sparksmith",2).
cost_symbol("Sparksmith",1,r).
identity("Sparksmith",r).
printed("Sparksmith",type(creature)).
printed("Sparksmith",subtype(creature,"Goblin")).
printed("Sparksmith",color(r)).
printed("Sparksmith",ability(("Sparksmith",1))).
ability(("Sparksmith",1),activated).
tap_cost(("Sparksmith",1)).
targeted(("Sparksmith",1)).

card("Sparkspitter").
legal("Sparkspitter").
printed_size("Sparkspitter",1,3).
mana_value("Sparkspitter",3).
cost_symbol("Sparkspitter",1,r).
identity("Sparkspitter",r).
printed("Sparkspitter",type(creature)).
printed("Sparkspitter",subtype(creature,"Elemental")).
printed("Sparkspitter",subtype(creature,"Spellshaper")).
printed("Sparkspitter",color(r)).
printed("Sparkspitter",ability(("Sparkspitter",1))).
ability(("Sparkspitter",1),activated).
tap_cost(("Sparkspitter",1)).
lasting(("Sparkspitter",1)).
ability(("Sparkspitter",2),triggered).
continuous(("Sparkspitter",1),1,filter(target,anything),always).
change(("Sparkspitter",1),1,add(keyword("trample"))).
change(("Sparkspitter",1),1,add(keyword("haste"))).
change(("Sparkspitter",1),1,add(ability(("Sparkspitter",2)))).

card("Sparktongue Dragon").
legal("Sparktongue Dragon").
printed_size("Sparktongue Dragon",3,3).
mana_value("Sparktongue Dragon",5).
cost_symbol("Sparktongue Dragon",1,r).
cost_symbol("Sparktongue Dragon",2,r).
identity("Sparktongue Dragon",r).
printed("Sparktongue Dragon",type(creature)).
printed("Sparktongue Dragon",subtype(creature,"Dragon")).
printed("Sparktongue Dragon",color(r)).
printed("Sparktongue Dragon",keyword("flying")).
printed("Sparktongue Dragon",ability(("Sparktongue Dragon",1))).
ability(("Sparktongue Dragon",1),triggered).

card("Sparring Collar").
legal("Sparring Collar").
mana_value("Sparring Collar",2).
identity("Sparring Collar",r).
printed("Sparring Collar",type(artifact)).
printed("Sparring Collar",subtype(artifact,"Equipment")).
printed("Sparring Collar",keyword("equip")).
printed("Sparring Collar",ability(("Sparring Collar",1))).
ability(("Sparring Collar",1),static).
continuous(("Sparring Collar",1),1,filter(attached,anything),always).
change(("Sparring Collar",1),1,add(keyword("first strike"))).
printed("Sparring Collar",ability(("Sparring Collar",2))).
ability(("Sparring Collar",2),activated).
targeted(("Sparring Collar",2)).
printed("Sparring Collar",ability(("Sparring Collar",3))).
ability(("Sparring Collar",3),activated).
targeted(("Sparring Collar",3)).

card("Sparring Construct").
legal("Sparring Construct").
printed_size("Sparring Construct",1,1).
mana_value("Sparring Construct",1).
printed("Sparring Construct",type(artifact)).
printed("Sparring Construct",type(creature)).
printed("Sparring Construct",subtype(creature,"Construct")).
printed("Sparring Construct",ability(("Sparring Construct",1))).
ability(("Sparring Construct",1),triggered).
targeted(("Sparring Construct",1)).

card("Sparring Dummy").
printed_size("Sparring Dummy",1,3).
mana_value("Sparring Dummy",2).
cost_symbol("Sparring Dummy",1,g).
identity("Sparring Dummy",g).
printed("Sparring Dummy",type(artifact)).
printed("Sparring Dummy",type(creature)).
printed("Sparring Dummy",subtype(creature,"Scarecrow")).
printed("Sparring Dummy",color(g)).
printed("Sparring Dummy",keyword("defender")).
printed("Sparring Dummy",ability(("Sparring Dummy",1))).
ability(("Sparring Dummy",1),activated).
tap_cost(("Sparring Dummy",1)).

card("Sparring Golem").
legal("Sparring Golem").
printed_size("Sparring Golem",2,2).
mana_value("Sparring Golem",3).
printed("Sparring Golem",type(artifact)).
printed("Sparring Golem",type(creature)).
printed("Sparring Golem",subtype(creature,"Golem")).
printed("Sparring Golem",ability(("Sparring Golem",1))).
ability(("Sparring Golem",1),triggered).
lasting(("Sparring Golem",1)).
unmodelled(("Sparring Golem",1),size,filter(target,anything)).

card("Sparring Mummy").
legal("Sparring Mummy").
printed_size("Sparring Mummy",3,3).
mana_value("Sparring Mummy",4).
cost_symbol("Sparring Mummy",1,w).
identity("Sparring Mummy",w).
printed("Sparring Mummy",type(creature)).
printed("Sparring Mummy",subtype(creature,"Zombie")).
printed("Sparring Mummy",color(w)).
printed("Sparring Mummy",ability(("Sparring Mummy",1))).
ability(("Sparring Mummy",1),triggered).
targeted(("Sparring Mummy",1)).

card("Sparring Regimen").
legal("Sparring Regimen").
mana_value("Sparring Regimen",3).
cost_symbol("Sparring Regimen",1,w).
identity("Sparring Regimen",w).
printed("Sparring Regimen",type(enchantment)).
printed("Sparring Regimen",color(w)).
printed("Sparring Regimen",ability(("Sparring Regimen",1))).
ability(("Sparring Regimen",1),triggered).
printed("Sparring Regimen",ability(("Sparring Regimen",2))).
ability(("Sparring Regimen",2),triggered).
targeted(("Sparring Regimen",2)).

card("Spartan Veteran").
legal("Spartan Veteran").
printed_size("Spartan Veteran",1,1).
mana_value("Spartan Veteran",1).
cost_symbol("Spartan Veteran",1,r).
identity("Spartan Veteran",r).
printed("Spartan Veteran",type(creature)).
printed("Spartan Veteran",subtype(creature,"Human")).
printed("Spartan Veteran",subtype(creature,"Soldier")).
printed("Spartan Veteran",color(r)).
printed("Spartan Veteran",ability(("Spartan Veteran",1))).
ability(("Spartan Veteran",1),static).
continuous(("Spartan Veteran",1),1,filter(self,anything),your_turn).
change(("Spartan Veteran",1),1,add(keyword("first strike"))).
printed("Spartan Veteran",ability(("Spartan Veteran",2))).
ability(("Spartan Veteran",2),activated).
lasting(("Spartan Veteran",2)).
on_source(("Spartan Veteran",2)).
continuous(("Spartan Veteran",2),1,filter(target,anything),always).
change(("Spartan Veteran",2),1,boost(1,0)).

card("Spatial Binding").
legal("Spatial Binding").
mana_value("Spatial Binding",2).
cost_symbol("Spatial Binding",1,u).
cost_symbol("Spatial Binding",2,b).
identity("Spatial Binding",u).
identity("Spatial Binding",b).
printed("Spatial Binding",type(enchantment)).
printed("Spatial Binding",color(u)).
printed("Spatial Binding",color(b)).
printed("Spatial Binding",ability(("Spatial Binding",1))).
ability(("Spatial Binding",1),activated).
targeted(("Spatial Binding",1)).

card("Spatial Contortion").
legal("Spatial Contortion").
mana_value("Spatial Contortion",2).
cost_symbol("Spatial Contortion",1,c).
printed("Spatial Contortion",type(instant)).
printed("Spatial Contortion",ability(("Spatial Contortion",1))).
ability(("Spatial Contortion",1),spell).
targeted(("Spatial Contortion",1)).
lasting(("Spatial Contortion",1)).
continuous(("Spatial Contortion",1),1,filter(target,anything),always).
change(("Spatial Contortion",1),1,boost(3,-3)).

card("Spatial Merging").
printed("Spatial Merging",type(phenomenon)).
printed("Spatial Merging",ability(("Spatial Merging",1))).
ability(("Spatial Merging",1),triggered).

card("Spatula of the Ages").
mana_value("Spatula of the Ages",4).
printed("Spatula of the Ages",type(artifact)).
printed("Spatula of the Ages",ability(("Spatula of the Ages",1))).
ability(("Spatula of the Ages",1),activated).
tap_cost(("Spatula of the Ages",1)).

card("Spawn").
token_card("Spawn").
printed_size("Spawn",3,3).
identity("Spawn",r).
printed("Spawn",type(creature)).
printed("Spawn",subtype(creature,"Spawn")).
printed("Spawn",color(r)).

card("Spawn-Gang Commander").
legal("Spawn-Gang Commander").
printed_size("Spawn-Gang Commander",2,2).
mana_value("Spawn-Gang Commander",5).
cost_symbol("Spawn-Gang Commander",1,r).
cost_symbol("Spawn-Gang Commander",2,r).
identity("Spawn-Gang Commander",r).
printed("Spawn-Gang Commander",type(creature)).
printed("Spawn-Gang Commander",subtype(creature,"Eldrazi")).
printed("Spawn-Gang Commander",subtype(creature,"Goblin")).
printed("Spawn-Gang Commander",keyword("devoid")).
printed("Spawn-Gang Commander",ability(("Spawn-Gang Commander",1))).
ability(("Spawn-Gang Commander",1),triggered).
printed("Spawn-Gang Commander",ability(("Spawn-Gang Commander",2))).
ability(("Spawn-Gang Commander",2),activated).
targeted(("Spawn-Gang Commander",2)).

card("Spawn of Mayhem").
legal("Spawn of Mayhem").
printed_size("Spawn of Mayhem",4,4).
mana_value("Spawn of Mayhem",4).
cost_symbol("Spawn of Mayhem",1,b).
cost_symbol("Spawn of Mayhem",2,b).
identity("Spawn of Mayhem",b).
printed("Spawn of Mayhem",type(creature)).
printed("Spawn of Mayhem",subtype(creature,"Demon")).
printed("Spawn of Mayhem",color(b)).
printed("Spawn of Mayhem",keyword("spectacle")).
printed("Spawn of Mayhem",keyword("flying")).
printed("Spawn of Mayhem",keyword("trample")).
printed("Spawn of Mayhem",ability(("Spawn of Mayhem",1))).
ability(("Spawn of Mayhem",1),triggered).

card("Spawn of Rix Maadi").
legal("Spawn of Rix Maadi").
printed_size("Spawn of Rix Maadi",5,3).
mana_value("Spawn of Rix Maadi",5).
cost_symbol("Spawn of Rix Maadi",1,b).
cost_symbol("Spawn of Rix Maadi",2,r).
identity("Spawn of Rix Maadi",b).
identity("Spawn of Rix Maadi",r).
printed("Spawn of Rix Maadi",type(creature)).
printed("Spawn of Rix Maadi",subtype(creature,"Horror")).
printed("Spawn of Rix Maadi",color(b)).
printed("Spawn of Rix Maadi",color(r)).
printed("Spawn of Rix Maadi",keyword("unleash")).

card("Spawn of Thraxes").
legal("Spawn of Thraxes").
printed_size("Spawn of Thraxes",5,5).
mana_value("Spawn of Thraxes",7).
cost_symbol("Spawn of Thraxes",1,r).
cost_symbol("Spawn of Thraxes",2,r).
identity("Spawn of Thraxes",r).
printed("Spawn of Thraxes",type(creature)).
printed("Spawn of Thraxes",subtype(creature,"Dragon")).
printed("Spawn of Thraxes",color(r)).
printed("Spawn of Thraxes",keyword("flying")).
printed("Spawn of Thraxes",ability(("Spawn of Thraxes",1))).
ability(("Spawn of Thraxes",1),triggered).
targeted(("Spawn of Thraxes",1)).

card("Spawnbed Protector").
legal("Spawnbed Protector").
printed_size("Spawnbed Protector",6,8).
mana_value("Spawnbed Protector",7).
printed("Spawnbed Protector",type(creature)).
printed("Spawnbed Protector",subtype(creature,"Eldrazi")).
printed("Spawnbed Protector",ability(("Spawnbed Protector",1))).
ability(("Spawnbed Protector",1),triggered).
targeted(("Spawnbed Protector",1)).

card("Spawnbinder Mage").
legal("Spawnbinder Mage").
printed_size("Spawnbinder Mage",2,4).
mana_value("Spawnbinder Mage",4).
cost_symbol("Spawnbinder Mage",1,w).
identity("Spawnbinder Mage",w).
printed("Spawnbinder Mage",type(creature)).
printed("Spawnbinder Mage",subtype(creature,"Human")).
printed("Spawnbinder Mage",subtype(creature,"Wizard")).
printed("Spawnbinder Mage",subtype(creature,"Ally")).
printed("Spawnbinder Mage",color(w)).
printed("Spawnbinder Mage",ability(("Spawnbinder Mage",1))).
ability(("Spawnbinder Mage",1),activated).
tap_cost(("Spawnbinder Mage",1)).
targeted(("Spawnbinder Mage",1)).

card("Spawnbroker").
legal("Spawnbroker").
printed_size("Spawnbroker",1,1).
mana_value("Spawnbroker",3).
cost_symbol("Spawnbroker",1,u).
identity("Spawnbroker",u).
printed("Spawnbroker",type(creature)).
printed("Spawnbroker",subtype(creature,"Human")).
printed("Spawnbroker",subtype(creature,"Wizard")).
printed("Spawnbroker",color(u)).
printed("Spawnbroker",ability(("Spawnbroker",1))).
ability(("Spawnbroker",1),triggered).
targeted(("Spawnbroker",1)).
lasting(("Spawnbroker",1)).
unmodelled(("Spawnbroker",1),size,filter(target,anything)).
unmodelled(("Spawnbroker",1),control,filter(target,anything)).

card("Spawning Bed").
legal("Spawning Bed").
printed("Spawning Bed",type(land)).
printed("Spawning Bed",ability(("Spawning Bed",1))).
ability(("Spawning Bed",1),activated).
tap_cost(("Spawning Bed",1)).
adds(("Spawning Bed",1),mana(c,1)).
printed("Spawning Bed",ability(("Spawning Bed",2))).
ability(("Spawning Bed",2),activated).
tap_cost(("Spawning Bed",2)).
lasting(("Spawning Bed",2)).
ability(("Spawning Bed",3),activated).
adds(("Spawning Bed",3),mana(c,1)).
sacrifices_source(("Spawning Bed",3)).
continuous(("Spawning Bed",2),1,filter(target,anything),always).
change(("Spawning Bed",2),1,add(ability(("Spawning Bed",3)))).

card("Spawning Breath").
legal("Spawning Breath").
mana_value("Spawning Breath",2).
cost_symbol("Spawning Breath",1,r).
identity("Spawning Breath",r).
printed("Spawning Breath",type(instant)).
printed("Spawning Breath",color(r)).
printed("Spawning Breath",ability(("Spawning Breath",1))).
ability(("Spawning Breath",1),spell).
targeted(("Spawning Breath",1)).
lasting(("Spawning Breath",1)).
unmodelled(("Spawning Breath",1),mana,filter(target,anything)).

card("Spawning Grounds").
legal("Spawning Grounds").
mana_value("Spawning Grounds",8).
cost_symbol("Spawning Grounds",1,g).
cost_symbol("Spawning Grounds",2,g).
identity("Spawning Grounds",g).
printed("Spawning Grounds",type(enchantment)).
printed("Spawning Grounds",subtype(enchantment,"Aura")).
printed("Spawning Grounds",color(g)).
printed("Spawning Grounds",keyword("enchant")).
printed("Spawning Grounds",ability(("Spawning Grounds",1))).
ability(("Spawning Grounds",1),static).
printed("Spawning Grounds",ability(("Spawning Grounds",2))).
ability(("Spawning Grounds",2),static).
ability(("Spawning Grounds",3),activated).
tap_cost(("Spawning Grounds",3)).
continuous(("Spawning Grounds",2),1,filter(attached,anything),always).
change(("Spawning Grounds",2),1,add(ability(("Spawning Grounds",3)))).

card("Spawning Kraken").
legal("Spawning Kraken").
printed_size("Spawning Kraken",6,6).
mana_value("Spawning Kraken",6).
cost_symbol("Spawning Kraken",1,u).
identity("Spawning Kraken",u).
printed("Spawning Kraken",type(creature)).
printed("Spawning Kraken",subtype(creature,"Kraken")).
printed("Spawning Kraken",color(u)).
printed("Spawning Kraken",ability(("Spawning Kraken",1))).
ability(("Spawning Kraken",1),triggered).

card("Spawning Pit").
legal("Spawning Pit").
mana_value("Spawning Pit",2).
printed("Spawning Pit",type(artifact)).
printed("Spawning Pit",ability(("Spawning Pit",1))).
ability(("Spawning Pit",1),activated).
printed("Spawning Pit",ability(("Spawning Pit",2))).
ability(("Spawning Pit",2),activated).

card("Spawning Pod").
mana_value("Spawning Pod",3).
cost_symbol("Spawning Pod",1,g).
identity("Spawning Pod",g).
printed("Spawning Pod",type(artifact)).
printed("Spawning Pod",color(g)).
printed("Spawning Pod",ability(("Spawning Pod",1))).
ability(("Spawning Pod",1),activated).
tap_cost(("Spawning Pod",1)).
lasting(("Spawning Pod",1)).
continuous(("Spawning Pod",1),1,filter(target,anything),always).
change(("Spawning Pod",1),1,add(subtype(creature,"Phyrexian"))).

card("Spawning Pool").
legal("Spawning Pool").
identity("Spawning Pool",b).
printed("Spawning Pool",type(land)).
printed("Spawning Pool",ability(("Spawning Pool",1))).
ability(("Spawning Pool",1),static).
printed("Spawning Pool",ability(("Spawning Pool",2))).
ability(("Spawning Pool",2),activated).
tap_cost(("Spawning Pool",2)).
adds(("Spawning Pool",2),mana(b,1)).
printed("Spawning Pool",ability(("Spawning Pool",3))).
ability(("Spawning Pool",3),activated).
lasting(("Spawning Pool",3)).
on_source(("Spawning Pool",3)).
ability(("Spawning Pool",4),activated).
continuous(("Spawning Pool",3),1,filter(target,anything),always).
change(("Spawning Pool",3),1,clear(colors)).
change(("Spawning Pool",3),1,add(color(b))).
change(("Spawning Pool",3),1,add(subtype(creature,"Skeleton"))).
change(("Spawning Pool",3),1,add(type(creature))).
change(("Spawning Pool",3),1,set_size(1,1)).
change(("Spawning Pool",3),1,add(ability(("Spawning Pool",4)))).

card("Spawnsire of Ulamog").
legal("Spawnsire of Ulamog").
printed_size("Spawnsire of Ulamog",7,11).
mana_value("Spawnsire of Ulamog",10).
printed("Spawnsire of Ulamog",type(creature)).
printed("Spawnsire of Ulamog",subtype(creature,"Eldrazi")).
printed("Spawnsire of Ulamog",keyword("annihilator")).
printed("Spawnsire of Ulamog",ability(("Spawnsire of Ulamog",1))).
ability(("Spawnsire of Ulamog",1),activated).
lasting(("Spawnsire of Ulamog",1)).
ability(("Spawnsire of Ulamog",3),activated).
adds(("Spawnsire of Ulamog",3),mana(c,1)).
sacrifices_source(("Spawnsire of Ulamog",3)).
continuous(("Spawnsire of Ulamog",1),1,filter(target,anything),always).
change(("Spawnsire of Ulamog",1),1,add(ability(("Spawnsire of Ulamog",3)))).
printed("Spawnsire of Ulamog",ability(("Spawnsire of Ulamog",2))).
ability(("Spawnsire of Ulamog",2),activated).

card("Spawnwrithe").
legal("Spawnwrithe").
printed_size("Spawnwrithe",2,2).
mana_value("Spawnwrithe",3).
cost_symbol("Spawnwrithe",1,g).
identity("Spawnwrithe",g).
printed("Spawnwrithe",type(creature)).
printed("Spawnwrithe",subtype(creature,"Elemental")).
printed("Spawnwrithe",color(g)).
printed("Spawnwrithe",keyword("trample")).
printed("Spawnwrithe",ability(("Spawnwrithe",1))).
ability(("Spawnwrithe",1),triggered).

card("Speakeasy Server").
legal("Speakeasy Server").
printed_size("Speakeasy Server",3,3).
mana_value("Speakeasy Server",5).
cost_symbol("Speakeasy Server",1,w).
identity("Speakeasy Server",w).
printed("Speakeasy Server",type(creature)).
printed("Speakeasy Server",subtype(creature,"Bird")).
printed("Speakeasy Server",subtype(creature,"Citizen")).
printed("Speakeasy Server",color(w)).
printed("Speakeasy Server",keyword("flying")).
printed("Speakeasy Server",ability(("Speakeasy Server",1))).
ability(("Speakeasy Server",1),triggered).

card("Speaker of the Heavens").
legal("Speaker of the Heavens").
printed_size("Speaker of the Heavens",1,1).
mana_value("Speaker of the Heavens",1).
cost_symbol("Speaker of the Heavens",1,w).
identity("Speaker of the Heavens",w).
printed("Speaker of the Heavens",type(creature)).
printed("Speaker of the Heavens",subtype(creature,"Human")).
printed("Speaker of the Heavens",subtype(creature,"Cleric")).
printed("Speaker of the Heavens",color(w)).
printed("Speaker of the Heavens",keyword("vigilance")).
printed("Speaker of the Heavens",keyword("lifelink")).
printed("Speaker of the Heavens",ability(("Speaker of the Heavens",1))).
ability(("Speaker of the Heavens",1),activated).
tap_cost(("Speaker of the Heavens",1)).

card("Spear of Heliod").
legal("Spear of Heliod").
mana_value("Spear of Heliod",3).
cost_symbol("Spear of Heliod",1,w).
cost_symbol("Spear of Heliod",2,w).
identity("Spear of Heliod",w).
printed("Spear of Heliod",supertype(legendary)).
printed("Spear of Heliod",type(enchantment)).
printed("Spear of Heliod",type(artifact)).
printed("Spear of Heliod",color(w)).
printed("Spear of Heliod",ability(("Spear of Heliod",1))).
ability(("Spear of Heliod",1),static).
continuous(("Spear of Heliod",1),1,filter(battlefield(you),type(creature)),always).
change(("Spear of Heliod",1),1,boost(1,1)).
printed("Spear of Heliod",ability(("Spear of Heliod",2))).
ability(("Spear of Heliod",2),activated).
tap_cost(("Spear of Heliod",2)).
targeted(("Spear of Heliod",2)).

card("Spear of the General").
printed("Spear of the General",type(artifact)).
printed("Spear of the General",subtype(artifact,"Equipment")).
printed("Spear of the General",keyword("equip")).
printed("Spear of the General",ability(("Spear of the General",1))).
ability(("Spear of the General",1),static).
continuous(("Spear of the General",1),1,filter(attached,anything),always).
change(("Spear of the General",1),1,boost(2,0)).
change(("Spear of the General",1),1,add(keyword("first strike"))).
printed("Spear of the General",ability(("Spear of the General",2))).
ability(("Spear of the General",2),activated).
targeted(("Spear of the General",2)).

card("Spear Spewer").
legal("Spear Spewer").
printed_size("Spear Spewer",0,2).
mana_value("Spear Spewer",1).
cost_symbol("Spear Spewer",1,r).
identity("Spear Spewer",r).
printed("Spear Spewer",type(creature)).
printed("Spear Spewer",subtype(creature,"Goblin")).
printed("Spear Spewer",subtype(creature,"Warrior")).
printed("Spear Spewer",color(r)).
printed("Spear Spewer",keyword("defender")).
printed("Spear Spewer",ability(("Spear Spewer",1))).
ability(("Spear Spewer",1),activated).
tap_cost(("Spear Spewer",1)).

card("Spearbreaker Behemoth").
legal("Spearbreaker Behemoth").
printed_size("Spearbreaker Behemoth",5,5).
mana_value("Spearbreaker Behemoth",7).
cost_symbol("Spearbreaker Behemoth",1,g).
cost_symbol("Spearbreaker Behemoth",2,g).
identity("Spearbreaker Behemoth",g).
printed("Spearbreaker Behemoth",type(creature)).
printed("Spearbreaker Behemoth",subtype(creature,"Beast")).
printed("Spearbreaker Behemoth",color(g)).
printed("Spearbreaker Behemoth",keyword("indestructible")).
printed("Spearbreaker Behemoth",ability(("Spearbreaker Behemoth",1))).
ability(("Spearbreaker Behemoth",1),activated).
targeted(("Spearbreaker Behemoth",1)).
lasting(("Spearbreaker Behemoth",1)).
continuous(("Spearbreaker Behemoth",1),1,filter(target,anything),always).
change(("Spearbreaker Behemoth",1),1,add(keyword("indestructible"))).

card("Spearpoint Oread").
legal("Spearpoint Oread").
printed_size("Spearpoint Oread",2,2).
mana_value("Spearpoint Oread",3).
cost_symbol("Spearpoint Oread",1,r).
identity("Spearpoint Oread",r).
printed("Spearpoint Oread",type(enchantment)).
printed("Spearpoint Oread",type(creature)).
printed("Spearpoint Oread",subtype(creature,"Nymph")).
printed("Spearpoint Oread",color(r)).
printed("Spearpoint Oread",keyword("bestow")).
printed("Spearpoint Oread",keyword("first strike")).
printed("Spearpoint Oread",ability(("Spearpoint Oread",1))).
ability(("Spearpoint Oread",1),static).
continuous(("Spearpoint Oread",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Spearpoint Oread",1),1,clear(types)).
change(("Spearpoint Oread",1),1,clear(subtypes(enchantment))).
change(("Spearpoint Oread",1),1,add(subtype(enchantment,"Aura"))).
change(("Spearpoint Oread",1),1,add(type(enchantment))).
printed("Spearpoint Oread",ability(("Spearpoint Oread",2))).
ability(("Spearpoint Oread",2),static).
continuous(("Spearpoint Oread",2),1,filter(attached,anything),always).
change(("Spearpoint Oread",2),1,boost(2,2)).
change(("Spearpoint Oread",2),1,add(keyword("first strike"))).

card("Special Move").
mana_value("Special Move",3).
cost_symbol("Special Move",1,r).
identity("Special Move",r).
printed("Special Move",type(instant)).
printed("Special Move",color(r)).
printed("Special Move",ability(("Special Move",1))).
ability(("Special Move",1),spell).
targeted(("Special Move",1)).

card("Species Gorger").
legal("Species Gorger").
printed_size("Species Gorger",6,6).
mana_value("Species Gorger",5).
cost_symbol("Species Gorger",1,g).
cost_symbol("Species Gorger",2,u).
identity("Species Gorger",u).
identity("Species Gorger",g).
printed("Species Gorger",type(creature)).
printed("Species Gorger",subtype(creature,"Frog")).
printed("Species Gorger",subtype(creature,"Beast")).
printed("Species Gorger",color(u)).
printed("Species Gorger",color(g)).
printed("Species Gorger",ability(("Species Gorger",1))).
ability(("Species Gorger",1),triggered).

card("Species Specialist").
legal("Species Specialist").
printed_size("Species Specialist",2,3).
mana_value("Species Specialist",4).
cost_symbol("Species Specialist",1,b).
cost_symbol("Species Specialist",2,b).
identity("Species Specialist",b).
printed("Species Specialist",type(creature)).
printed("Species Specialist",subtype(creature,"Human")).
printed("Species Specialist",subtype(creature,"Warrior")).
printed("Species Specialist",color(b)).
choice("Species Specialist",type,creature_types).
printed("Species Specialist",ability(("Species Specialist",1))).
ability(("Species Specialist",1),static).
printed("Species Specialist",ability(("Species Specialist",2))).
ability(("Species Specialist",2),triggered).

card("Specimen Collector").
legal("Specimen Collector").
printed_size("Specimen Collector",2,1).
mana_value("Specimen Collector",5).
cost_symbol("Specimen Collector",1,u).
identity("Specimen Collector",u).
printed("Specimen Collector",type(creature)).
printed("Specimen Collector",subtype(creature,"Vedalken")).
printed("Specimen Collector",subtype(creature,"Wizard")).
printed("Specimen Collector",color(u)).
printed("Specimen Collector",ability(("Specimen Collector",1))).
ability(("Specimen Collector",1),triggered).
printed("Specimen Collector",ability(("Specimen Collector",2))).
ability(("Specimen Collector",2),triggered).
targeted(("Specimen Collector",2)).

card("Specimen Freighter").
legal("Specimen Freighter").
printed_size("Specimen Freighter",4,7).
mana_value("Specimen Freighter",6).
cost_symbol("Specimen Freighter",1,u).
identity("Specimen Freighter",u).
printed("Specimen Freighter",type(artifact)).
printed("Specimen Freighter",subtype(artifact,"Spacecraft")).
printed("Specimen Freighter",color(u)).
printed("Specimen Freighter",keyword("station")).
printed("Specimen Freighter",ability(("Specimen Freighter",1))).
ability(("Specimen Freighter",1),triggered).
targeted(("Specimen Freighter",1)).
printed("Specimen Freighter",ability(("Specimen Freighter",2))).
ability(("Specimen Freighter",2),activated).
printed("Specimen Freighter",ability(("Specimen Freighter",3))).
ability(("Specimen Freighter",3),static).
continuous(("Specimen Freighter",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Specimen Freighter",3),1,add(type(creature))).
printed("Specimen Freighter",ability(("Specimen Freighter",4))).
ability(("Specimen Freighter",4),static).
continuous(("Specimen Freighter",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Specimen Freighter",4),1,add(keyword("flying"))).
printed("Specimen Freighter",ability(("Specimen Freighter",5))).
ability(("Specimen Freighter",5),static).
ability(("Specimen Freighter",6),triggered).
continuous(("Specimen Freighter",5),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Specimen Freighter",5),1,add(ability(("Specimen Freighter",6)))).

card("Spectacle Mage").
legal("Spectacle Mage").
printed_size("Spectacle Mage",2,2).
mana_value("Spectacle Mage",3).
cost_symbol("Spectacle Mage",1,u).
cost_symbol("Spectacle Mage",2,r).
identity("Spectacle Mage",u).
identity("Spectacle Mage",r).
printed("Spectacle Mage",type(creature)).
printed("Spectacle Mage",subtype(creature,"Bird")).
printed("Spectacle Mage",subtype(creature,"Shaman")).
printed("Spectacle Mage",color(u)).
printed("Spectacle Mage",color(r)).
printed("Spectacle Mage",keyword("flying")).
printed("Spectacle Mage",ability(("Spectacle Mage",1))).
ability(("Spectacle Mage",1),static).

card("Spectacle of Destruction").
mana_value("Spectacle of Destruction",2).
cost_symbol("Spectacle of Destruction",1,b).
identity("Spectacle of Destruction",b).
printed("Spectacle of Destruction",type(enchantment)).
printed("Spectacle of Destruction",color(b)).
printed("Spectacle of Destruction",ability(("Spectacle of Destruction",1))).
ability(("Spectacle of Destruction",1),triggered).
printed("Spectacle of Destruction",ability(("Spectacle of Destruction",2))).
ability(("Spectacle of Destruction",2),triggered).

card("Spectacle Summit").
identity("Spectacle Summit",u).
identity("Spectacle Summit",r).
printed("Spectacle Summit",type(land)).
printed("Spectacle Summit",ability(("Spectacle Summit",1))).
ability(("Spectacle Summit",1),static).
printed("Spectacle Summit",ability(("Spectacle Summit",2))).
ability(("Spectacle Summit",2),activated).
tap_cost(("Spectacle Summit",2)).
adds(("Spectacle Summit",2),mana(or(u,r),1)).
printed("Spectacle Summit",ability(("Spectacle Summit",3))).
ability(("Spectacle Summit",3),activated).
tap_cost(("Spectacle Summit",3)).

card("Spectacular Pileup").
legal("Spectacular Pileup").
mana_value("Spectacular Pileup",5).
cost_symbol("Spectacular Pileup",1,w).
cost_symbol("Spectacular Pileup",2,w).
identity("Spectacular Pileup",w).
printed("Spectacular Pileup",type(sorcery)).
printed("Spectacular Pileup",color(w)).
printed("Spectacular Pileup",keyword("cycling")).
printed("Spectacular Pileup",ability(("Spectacular Pileup",1))).
ability(("Spectacular Pileup",1),spell).
lasting(("Spectacular Pileup",1)).
continuous(("Spectacular Pileup",1),1,filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))),always).
change(("Spectacular Pileup",1),1,remove(keyword("indestructible"))).
printed("Spectacular Pileup",ability(("Spectacular Pileup",2))).
ability(("Spectacular Pileup",2),activated).

card("Spectacular Showdown").
legal("Spectacular Showdown").
mana_value("Spectacular Showdown",2).
cost_symbol("Spectacular Showdown",1,r).
identity("Spectacular Showdown",r).
printed("Spectacular Showdown",type(sorcery)).
printed("Spectacular Showdown",color(r)).
printed("Spectacular Showdown",keyword("overload")).
printed("Spectacular Showdown",ability(("Spectacular Showdown",1))).
ability(("Spectacular Showdown",1),spell).
targeted(("Spectacular Showdown",1)).

card("Spectacular Skywhale").
printed_size("Spectacular Skywhale",1,4).
mana_value("Spectacular Skywhale",4).
cost_symbol("Spectacular Skywhale",1,u).
cost_symbol("Spectacular Skywhale",2,r).
identity("Spectacular Skywhale",u).
identity("Spectacular Skywhale",r).
printed("Spectacular Skywhale",type(creature)).
printed("Spectacular Skywhale",subtype(creature,"Elemental")).
printed("Spectacular Skywhale",subtype(creature,"Whale")).
printed("Spectacular Skywhale",color(u)).
printed("Spectacular Skywhale",color(r)).
printed("Spectacular Skywhale",keyword("flying")).
printed("Spectacular Skywhale",ability(("Spectacular Skywhale",1))).
ability(("Spectacular Skywhale",1),triggered).
lasting(("Spectacular Skywhale",1)).
on_source(("Spectacular Skywhale",1)).
continuous(("Spectacular Skywhale",1),1,filter(target,anything),always).
change(("Spectacular Skywhale",1),1,boost(3,0)).

card("Spectacular Spider-Man").
legal("Spectacular Spider-Man").
printed_size("Spectacular Spider-Man",3,2).
mana_value("Spectacular Spider-Man",2).
cost_symbol("Spectacular Spider-Man",1,w).
identity("Spectacular Spider-Man",w).
printed("Spectacular Spider-Man",supertype(legendary)).
printed("Spectacular Spider-Man",type(creature)).
printed("Spectacular Spider-Man",subtype(creature,"Spider")).
printed("Spectacular Spider-Man",subtype(creature,"Human")).
printed("Spectacular Spider-Man",subtype(creature,"Hero")).
printed("Spectacular Spider-Man",color(w)).
printed("Spectacular Spider-Man",keyword("flash")).
printed("Spectacular Spider-Man",ability(("Spectacular Spider-Man",1))).
ability(("Spectacular Spider-Man",1),activated).
lasting(("Spectacular Spider-Man",1)).
on_source(("Spectacular Spider-Man",1)).
continuous(("Spectacular Spider-Man",1),1,filter(target,anything),always).
change(("Spectacular Spider-Man",1),1,add(keyword("flying"))).
printed("Spectacular Spider-Man",ability(("Spectacular Spider-Man",2))).
ability(("Spectacular Spider-Man",2),activated).
lasting(("Spectacular Spider-Man",2)).
continuous(("Spectacular Spider-Man",2),1,filter(battlefield(you),type(creature)),always).
change(("Spectacular Spider-Man",2),1,add(keyword("hexproof"))).
change(("Spectacular Spider-Man",2),1,add(keyword("indestructible"))).

card("Spectacular Tactics").
legal("Spectacular Tactics").
mana_value("Spectacular Tactics",2).
cost_symbol("Spectacular Tactics",1,w).
identity("Spectacular Tactics",w).
printed("Spectacular Tactics",type(instant)).
printed("Spectacular Tactics",color(w)).
printed("Spectacular Tactics",ability(("Spectacular Tactics",1))).
ability(("Spectacular Tactics",1),spell).
targeted(("Spectacular Tactics",1)).
lasting(("Spectacular Tactics",1)).
continuous(("Spectacular Tactics",1),1,filter(target,anything),always).
change(("Spectacular Tactics",1),1,add(keyword("hexproof"))).

card("Spectator Seating").
legal("Spectator Seating").
identity("Spectator Seating",w).
identity("Spectator Seating",r).
printed("Spectator Seating",type(land)).
printed("Spectator Seating",ability(("Spectator Seating",1))).
ability(("Spectator Seating",1),static).
printed("Spectator Seating",ability(("Spectator Seating",2))).
ability(("Spectator Seating",2),activated).
tap_cost(("Spectator Seating",2)).
adds(("Spectator Seating",2),mana(or(r,w),1)).

card("Specter of Mortality").
legal("Specter of Mortality").
printed_size("Specter of Mortality",3,3).
mana_value("Specter of Mortality",5).
cost_symbol("Specter of Mortality",1,b).
cost_symbol("Specter of Mortality",2,b).
identity("Specter of Mortality",b).
printed("Specter of Mortality",type(creature)).
printed("Specter of Mortality",subtype(creature,"Specter")).
printed("Specter of Mortality",color(b)).
printed("Specter of Mortality",keyword("flying")).
printed("Specter of Mortality",ability(("Specter of Mortality",1))).
ability(("Specter of Mortality",1),triggered).
lasting(("Specter of Mortality",1)).
unmodelled(("Specter of Mortality",1),size,filter(except(battlefield(everyone),self),type(creature))).

card("Specter of the Fens").
legal("Specter of the Fens").
printed_size("Specter of the Fens",2,3).
mana_value("Specter of the Fens",4).
cost_symbol("Specter of the Fens",1,b).
identity("Specter of the Fens",b).
printed("Specter of the Fens",type(creature)).
printed("Specter of the Fens",subtype(creature,"Specter")).
printed("Specter of the Fens",color(b)).
printed("Specter of the Fens",keyword("flying")).
printed("Specter of the Fens",ability(("Specter of the Fens",1))).
ability(("Specter of the Fens",1),activated).
targeted(("Specter of the Fens",1)).

card("Specter's Shriek").
legal("Specter's Shriek").
mana_value("Specter's Shriek",1).
cost_symbol("Specter's Shriek",1,b).
identity("Specter's Shriek",b).
printed("Specter's Shriek",type(sorcery)).
printed("Specter's Shriek",color(b)).
printed("Specter's Shriek",ability(("Specter's Shriek",1))).
ability(("Specter's Shriek",1),spell).
targeted(("Specter's Shriek",1)).

card("Specter's Shroud").
legal("Specter's Shroud").
mana_value("Specter's Shroud",2).
printed("Specter's Shroud",type(artifact)).
printed("Specter's Shroud",subtype(artifact,"Equipment")).
printed("Specter's Shroud",keyword("equip")).
printed("Specter's Shroud",ability(("Specter's Shroud",1))).
ability(("Specter's Shroud",1),static).
continuous(("Specter's Shroud",1),1,filter(attached,anything),always).
change(("Specter's Shroud",1),1,boost(1,0)).
printed("Specter's Shroud",ability(("Specter's Shroud",2))).
ability(("Specter's Shroud",2),triggered).
printed("Specter's Shroud",ability(("Specter's Shroud",3))).
ability(("Specter's Shroud",3),activated).
targeted(("Specter's Shroud",3)).

card("Specter's Wail").
legal("Specter's Wail").
mana_value("Specter's Wail",2).
cost_symbol("Specter's Wail",1,b).
identity("Specter's Wail",b).
printed("Specter's Wail",type(sorcery)).
printed("Specter's Wail",color(b)).
printed("Specter's Wail",ability(("Specter's Wail",1))).
ability(("Specter's Wail",1),spell).
targeted(("Specter's Wail",1)).

card("Spectra Ward").
legal("Spectra Ward").
mana_value("Spectra Ward",5).
cost_symbol("Spectra Ward",1,w).
cost_symbol("Spectra Ward",2,w).
identity("Spectra Ward",w).
printed("Spectra Ward",type(enchantment)).
printed("Spectra Ward",subtype(enchantment,"Aura")).
printed("Spectra Ward",color(w)).
printed("Spectra Ward",keyword("enchant")).
printed("Spectra Ward",ability(("Spectra Ward",1))).
ability(("Spectra Ward",1),static).
printed("Spectra Ward",ability(("Spectra Ward",2))).
ability(("Spectra Ward",2),static).
continuous(("Spectra Ward",2),1,filter(attached,anything),always).
change(("Spectra Ward",2),1,boost(2,2)).
change(("Spectra Ward",2),1,add(keyword("protection from white"))).
change(("Spectra Ward",2),1,add(keyword("protection from blue"))).
change(("Spectra Ward",2),1,add(keyword("protection from black"))).
change(("Spectra Ward",2),1,add(keyword("protection from red"))).
change(("Spectra Ward",2),1,add(keyword("protection from green"))).

card("Spectral Adversary").
legal("Spectral Adversary").
printed_size("Spectral Adversary",2,1).
mana_value("Spectral Adversary",2).
cost_symbol("Spectral Adversary",1,u).
identity("Spectral Adversary",u).
printed("Spectral Adversary",type(creature)).
printed("Spectral Adversary",subtype(creature,"Spirit")).
printed("Spectral Adversary",color(u)).
printed("Spectral Adversary",keyword("flash")).
printed("Spectral Adversary",keyword("flying")).
printed("Spectral Adversary",ability(("Spectral Adversary",1))).
ability(("Spectral Adversary",1),triggered).

card("Spectral Arcanist").
legal("Spectral Arcanist").
printed_size("Spectral Arcanist",3,2).
mana_value("Spectral Arcanist",4).
cost_symbol("Spectral Arcanist",1,u).
identity("Spectral Arcanist",u).
printed("Spectral Arcanist",type(creature)).
printed("Spectral Arcanist",subtype(creature,"Spirit")).
printed("Spectral Arcanist",subtype(creature,"Wizard")).
printed("Spectral Arcanist",color(u)).
printed("Spectral Arcanist",keyword("flying")).
printed("Spectral Arcanist",ability(("Spectral Arcanist",1))).
ability(("Spectral Arcanist",1),triggered).

card("Spectral Bears").
legal("Spectral Bears").
printed_size("Spectral Bears",3,3).
mana_value("Spectral Bears",2).
cost_symbol("Spectral Bears",1,g).
identity("Spectral Bears",g).
printed("Spectral Bears",type(creature)).
printed("Spectral Bears",subtype(creature,"Bear")).
printed("Spectral Bears",subtype(creature,"Spirit")).
printed("Spectral Bears",color(g)).
printed("Spectral Bears",ability(("Spectral Bears",1))).
ability(("Spectral Bears",1),triggered).

card("Spectral Binding").
legal("Spectral Binding").
mana_value("Spectral Binding",3).
identity("Spectral Binding",u).
printed("Spectral Binding",type(enchantment)).
printed("Spectral Binding",subtype(enchantment,"Aura")).
printed("Spectral Binding",color(u)).
printed("Spectral Binding",keyword("enchant")).
printed("Spectral Binding",ability(("Spectral Binding",1))).
ability(("Spectral Binding",1),static).
printed("Spectral Binding",ability(("Spectral Binding",2))).
ability(("Spectral Binding",2),static).
continuous(("Spectral Binding",2),1,filter(attached,anything),always).
change(("Spectral Binding",2),1,boost(-2,0)).
printed("Spectral Binding",ability(("Spectral Binding",3))).
ability(("Spectral Binding",3),static).
face_of("Spectral Binding","Binding Geist // Spectral Binding",2).

card("Spectral Cloak").
legal("Spectral Cloak").
mana_value("Spectral Cloak",2).
cost_symbol("Spectral Cloak",1,u).
cost_symbol("Spectral Cloak",2,u).
identity("Spectral Cloak",u).
printed("Spectral Cloak",type(enchantment)).
printed("Spectral Cloak",subtype(enchantment,"Aura")).
printed("Spectral Cloak",color(u)).
printed("Spectral Cloak",keyword("enchant")).
printed("Spectral Cloak",ability(("Spectral Cloak",1))).
ability(("Spectral Cloak",1),static).
printed("Spectral Cloak",ability(("Spectral Cloak",2))).
ability(("Spectral Cloak",2),static).
continuous(("Spectral Cloak",2),1,filter(attached,anything),exists(filter(except(attached,tapped),anything))).
change(("Spectral Cloak",2),1,add(keyword("shroud"))).

card("Spectral Deluge").
legal("Spectral Deluge").
mana_value("Spectral Deluge",6).
cost_symbol("Spectral Deluge",1,u).
cost_symbol("Spectral Deluge",2,u).
identity("Spectral Deluge",u).
printed("Spectral Deluge",type(sorcery)).
printed("Spectral Deluge",color(u)).
printed("Spectral Deluge",keyword("foretell")).
printed("Spectral Deluge",ability(("Spectral Deluge",1))).
ability(("Spectral Deluge",1),spell).

card("Spectral Denial").
legal("Spectral Denial").
mana_value("Spectral Denial",1).
cost_symbol("Spectral Denial",1,u).
identity("Spectral Denial",u).
printed("Spectral Denial",type(instant)).
printed("Spectral Denial",color(u)).
printed("Spectral Denial",ability(("Spectral Denial",1))).
ability(("Spectral Denial",1),spell).
targeted(("Spectral Denial",1)).

card("Spectral Flight").
legal("Spectral Flight").
mana_value("Spectral Flight",2).
cost_symbol("Spectral Flight",1,u).
identity("Spectral Flight",u).
printed("Spectral Flight",type(enchantment)).
printed("Spectral Flight",subtype(enchantment,"Aura")).
printed("Spectral Flight",color(u)).
printed("Spectral Flight",keyword("enchant")).
printed("Spectral Flight",ability(("Spectral Flight",1))).
ability(("Spectral Flight",1),static).
printed("Spectral Flight",ability(("Spectral Flight",2))).
ability(("Spectral Flight",2),static).
continuous(("Spectral Flight",2),1,filter(attached,anything),always).
change(("Spectral Flight",2),1,boost(2,2)).
change(("Spectral Flight",2),1,add(keyword("flying"))).

card("Spectral Force").
legal("Spectral Force").
printed_size("Spectral Force",8,8).
mana_value("Spectral Force",5).
cost_symbol("Spectral Force",1,g).
cost_symbol("Spectral Force",2,g).
identity("Spectral Force",g).
printed("Spectral Force",type(creature)).
printed("Spectral Force",subtype(creature,"Elemental")).
printed("Spectral Force",subtype(creature,"Spirit")).
printed("Spectral Force",color(g)).
printed("Spectral Force",keyword("trample")).
printed("Spectral Force",ability(("Spectral Force",1))).
ability(("Spectral Force",1),triggered).

card("Spectral Gateguards").
legal("Spectral Gateguards").
printed_size("Spectral Gateguards",2,5).
mana_value("Spectral Gateguards",5).
cost_symbol("Spectral Gateguards",1,w).
identity("Spectral Gateguards",w).
printed("Spectral Gateguards",type(creature)).
printed("Spectral Gateguards",subtype(creature,"Spirit")).
printed("Spectral Gateguards",subtype(creature,"Soldier")).
printed("Spectral Gateguards",color(w)).
printed("Spectral Gateguards",keyword("soulbond")).
printed("Spectral Gateguards",ability(("Spectral Gateguards",1))).
ability(("Spectral Gateguards",1),static).
unmodelled(("Spectral Gateguards",1),keyword("vigilance"),filter(only(battlefield(you),mark("paired")),type(creature))).

card("Spectral Grasp").
legal("Spectral Grasp").
mana_value("Spectral Grasp",2).
cost_symbol("Spectral Grasp",1,w).
identity("Spectral Grasp",w).
printed("Spectral Grasp",type(enchantment)).
printed("Spectral Grasp",subtype(enchantment,"Aura")).
printed("Spectral Grasp",color(w)).
printed("Spectral Grasp",keyword("enchant")).
printed("Spectral Grasp",ability(("Spectral Grasp",1))).
ability(("Spectral Grasp",1),static).
printed("Spectral Grasp",ability(("Spectral Grasp",2))).
ability(("Spectral Grasp",2),static).
printed("Spectral Grasp",ability(("Spectral Grasp",3))).
ability(("Spectral Grasp",3),static).

card("Spectral Guardian").
legal("Spectral Guardian").
printed_size("Spectral Guardian",2,3).
mana_value("Spectral Guardian",4).
cost_symbol("Spectral Guardian",1,w).
cost_symbol("Spectral Guardian",2,w).
identity("Spectral Guardian",w).
printed("Spectral Guardian",type(creature)).
printed("Spectral Guardian",subtype(creature,"Spirit")).
printed("Spectral Guardian",color(w)).
printed("Spectral Guardian",ability(("Spectral Guardian",1))).
ability(("Spectral Guardian",1),static).
continuous(("Spectral Guardian",1),1,filter(battlefield(everyone),both(non(type(creature)),type(artifact))),exists(filter(except(self,tapped),anything))).
change(("Spectral Guardian",1),1,add(keyword("shroud"))).

card("Spectral Hunt-Caller").
printed_size("Spectral Hunt-Caller",4,4).
mana_value("Spectral Hunt-Caller",5).
cost_symbol("Spectral Hunt-Caller",1,g).
identity("Spectral Hunt-Caller",g).
printed("Spectral Hunt-Caller",type(creature)).
printed("Spectral Hunt-Caller",subtype(creature,"Wolf")).
printed("Spectral Hunt-Caller",subtype(creature,"Spirit")).
printed("Spectral Hunt-Caller",color(g)).
printed("Spectral Hunt-Caller",ability(("Spectral Hunt-Caller",1))).
ability(("Spectral Hunt-Caller",1),activated).
lasting(("Spectral Hunt-Caller",1)).
continuous(("Spectral Hunt-Caller",1),1,filter(battlefield(you),type(creature)),always).
change(("Spectral Hunt-Caller",1),1,boost(1,1)).
change(("Spectral Hunt-Caller",1),1,add(keyword("trample"))).

card("Spectral Interference").
legal("Spectral Interference").
mana_value("Spectral Interference",2).
cost_symbol("Spectral Interference",1,u).
identity("Spectral Interference",u).
printed("Spectral Interference",type(instant)).
printed("Spectral Interference",color(u)).
printed("Spectral Interference",ability(("Spectral Interference",1))).
ability(("Spectral Interference",1),spell).
targeted(("Spectral Interference",1)).

card("Spectral Lynx").
legal("Spectral Lynx").
printed_size("Spectral Lynx",2,1).
mana_value("Spectral Lynx",2).
cost_symbol("Spectral Lynx",1,w).
identity("Spectral Lynx",w).
identity("Spectral Lynx",b).
printed("Spectral Lynx",type(creature)).
printed("Spectral Lynx",subtype(creature,"Cat")).
printed("Spectral Lynx",subtype(creature,"Spirit")).
printed("Spectral Lynx",color(w)).
printed("Spectral Lynx",keyword("protection from green")).
printed("Spectral Lynx",ability(("Spectral Lynx",1))).
ability(("Spectral Lynx",1),activated).

card("Spectral Prison").
legal("Spectral Prison").
mana_value("Spectral Prison",2).
cost_symbol("Spectral Prison",1,u).
identity("Spectral Prison",u).
printed("Spectral Prison",type(enchantment)).
printed("Spectral Prison",subtype(enchantment,"Aura")).
printed("Spectral Prison",color(u)).
printed("Spectral Prison",keyword("enchant")).
printed("Spectral Prison",ability(("Spectral Prison",1))).
ability(("Spectral Prison",1),static).
printed("Spectral Prison",ability(("Spectral Prison",2))).
ability(("Spectral Prison",2),static).
printed("Spectral Prison",ability(("Spectral Prison",3))).
ability(("Spectral Prison",3),triggered).

card("Spectral Procession").
legal("Spectral Procession").
mana_value("Spectral Procession",6).
cost_symbol("Spectral Procession",1,w).
cost_symbol("Spectral Procession",1,generic(2)).
cost_symbol("Spectral Procession",2,w).
cost_symbol("Spectral Procession",2,generic(2)).
cost_symbol("Spectral Procession",3,w).
cost_symbol("Spectral Procession",3,generic(2)).
identity("Spectral Procession",w).
printed("Spectral Procession",type(sorcery)).
printed("Spectral Procession",color(w)).
printed("Spectral Procession",ability(("Spectral Procession",1))).
ability(("Spectral Procession",1),spell).

card("Spectral Reserves").
legal("Spectral Reserves").
mana_value("Spectral Reserves",4).
cost_symbol("Spectral Reserves",1,w).
identity("Spectral Reserves",w).
printed("Spectral Reserves",type(sorcery)).
printed("Spectral Reserves",color(w)).
printed("Spectral Reserves",ability(("Spectral Reserves",1))).
ability(("Spectral Reserves",1),spell).

card("Spectral Rider").
legal("Spectral Rider").
printed_size("Spectral Rider",2,2).
mana_value("Spectral Rider",2).
cost_symbol("Spectral Rider",1,w).
cost_symbol("Spectral Rider",2,w).
identity("Spectral Rider",w).
printed("Spectral Rider",type(creature)).
printed("Spectral Rider",subtype(creature,"Spirit")).
printed("Spectral Rider",subtype(creature,"Knight")).
printed("Spectral Rider",color(w)).
printed("Spectral Rider",keyword("intimidate")).

card("Spectral Sailor").
legal("Spectral Sailor").
printed_size("Spectral Sailor",1,1).
mana_value("Spectral Sailor",1).
cost_symbol("Spectral Sailor",1,u).
identity("Spectral Sailor",u).
printed("Spectral Sailor",type(creature)).
printed("Spectral Sailor",subtype(creature,"Spirit")).
printed("Spectral Sailor",subtype(creature,"Pirate")).
printed("Spectral Sailor",color(u)).
printed("Spectral Sailor",keyword("flash")).
printed("Spectral Sailor",keyword("flying")).
printed("Spectral Sailor",ability(("Spectral Sailor",1))).
ability(("Spectral Sailor",1),activated).

card("Spectral Searchlight").
legal("Spectral Searchlight").
mana_value("Spectral Searchlight",3).
printed("Spectral Searchlight",type(artifact)).
printed("Spectral Searchlight",ability(("Spectral Searchlight",1))).
ability(("Spectral Searchlight",1),activated).
tap_cost(("Spectral Searchlight",1)).
adds(("Spectral Searchlight",1),mana(any_color,1)).

card("Spectral Shepherd").
legal("Spectral Shepherd").
printed_size("Spectral Shepherd",2,2).
mana_value("Spectral Shepherd",3).
cost_symbol("Spectral Shepherd",1,w).
identity("Spectral Shepherd",w).
identity("Spectral Shepherd",u).
printed("Spectral Shepherd",type(creature)).
printed("Spectral Shepherd",subtype(creature,"Spirit")).
printed("Spectral Shepherd",color(w)).
printed("Spectral Shepherd",keyword("flying")).
printed("Spectral Shepherd",ability(("Spectral Shepherd",1))).
ability(("Spectral Shepherd",1),activated).
targeted(("Spectral Shepherd",1)).

card("Spectral Shield").
legal("Spectral Shield").
mana_value("Spectral Shield",3).
cost_symbol("Spectral Shield",1,w).
cost_symbol("Spectral Shield",2,u).
identity("Spectral Shield",w).
identity("Spectral Shield",u).
printed("Spectral Shield",type(enchantment)).
printed("Spectral Shield",subtype(enchantment,"Aura")).
printed("Spectral Shield",color(w)).
printed("Spectral Shield",color(u)).
printed("Spectral Shield",keyword("enchant")).
printed("Spectral Shield",ability(("Spectral Shield",1))).
ability(("Spectral Shield",1),static).
printed("Spectral Shield",ability(("Spectral Shield",2))).
ability(("Spectral Shield",2),static).
continuous(("Spectral Shield",2),1,filter(attached,anything),always).
change(("Spectral Shield",2),1,boost(0,2)).

card("Spectral Shift").
legal("Spectral Shift").
mana_value("Spectral Shift",2).
cost_symbol("Spectral Shift",1,u).
identity("Spectral Shift",u).
printed("Spectral Shift",type(instant)).
printed("Spectral Shift",color(u)).
printed("Spectral Shift",keyword("entwine")).
printed("Spectral Shift",ability(("Spectral Shift",1))).
ability(("Spectral Shift",1),spell).
targeted(("Spectral Shift",1)).
ability(("Spectral Shift",2),spell).
lasting(("Spectral Shift",2)).
unmodelled(("Spectral Shift",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",2),mana,filter(battlefield(everyone),anything)).
ability(("Spectral Shift",3),spell).
lasting(("Spectral Shift",3)).
unmodelled(("Spectral Shift",3),types,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",3),colors,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",3),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",3),size,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",3),name,filter(battlefield(everyone),anything)).
unmodelled(("Spectral Shift",3),mana,filter(battlefield(everyone),anything)).

card("Spectral Sliver").
legal("Spectral Sliver").
printed_size("Spectral Sliver",2,2).
mana_value("Spectral Sliver",3).
cost_symbol("Spectral Sliver",1,b).
identity("Spectral Sliver",b).
printed("Spectral Sliver",type(creature)).
printed("Spectral Sliver",subtype(creature,"Sliver")).
printed("Spectral Sliver",subtype(creature,"Spirit")).
printed("Spectral Sliver",color(b)).
printed("Spectral Sliver",ability(("Spectral Sliver",1))).
ability(("Spectral Sliver",1),static).
ability(("Spectral Sliver",2),activated).
lasting(("Spectral Sliver",2)).
on_source(("Spectral Sliver",2)).
continuous(("Spectral Sliver",2),1,filter(target,anything),always).
change(("Spectral Sliver",2),1,boost(1,1)).
continuous(("Spectral Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Spectral Sliver",1),1,add(ability(("Spectral Sliver",2)))).

card("Spectral Snatcher").
legal("Spectral Snatcher").
printed_size("Spectral Snatcher",6,5).
mana_value("Spectral Snatcher",6).
cost_symbol("Spectral Snatcher",1,b).
cost_symbol("Spectral Snatcher",2,b).
identity("Spectral Snatcher",b).
printed("Spectral Snatcher",type(creature)).
printed("Spectral Snatcher",subtype(creature,"Spirit")).
printed("Spectral Snatcher",color(b)).
printed("Spectral Snatcher",keyword("ward")).
printed("Spectral Snatcher",keyword("swampcycling")).
printed("Spectral Snatcher",ability(("Spectral Snatcher",1))).
ability(("Spectral Snatcher",1),activated).

card("Spectral Steel").
legal("Spectral Steel").
mana_value("Spectral Steel",2).
cost_symbol("Spectral Steel",1,w).
identity("Spectral Steel",w).
printed("Spectral Steel",type(enchantment)).
printed("Spectral Steel",subtype(enchantment,"Aura")).
printed("Spectral Steel",color(w)).
printed("Spectral Steel",keyword("enchant")).
printed("Spectral Steel",ability(("Spectral Steel",1))).
ability(("Spectral Steel",1),static).
printed("Spectral Steel",ability(("Spectral Steel",2))).
ability(("Spectral Steel",2),static).
continuous(("Spectral Steel",2),1,filter(attached,anything),always).
change(("Spectral Steel",2),1,boost(2,2)).
printed("Spectral Steel",ability(("Spectral Steel",3))).
ability(("Spectral Steel",3),activated).
targeted(("Spectral Steel",3)).

card("Spectrox Mines").
printed("Spectrox Mines",type(plane)).
printed("Spectrox Mines",subtype(plane,"Androzani")).
printed("Spectrox Mines",subtype(plane,"Minor")).
printed("Spectrox Mines",ability(("Spectrox Mines",1))).
ability(("Spectrox Mines",1),triggered).
printed("Spectrox Mines",ability(("Spectrox Mines",2))).
ability(("Spectrox Mines",2),triggered).

card("Spectrum Sentinel").
legal("Spectrum Sentinel").
printed_size("Spectrum Sentinel",1,2).
mana_value("Spectrum Sentinel",1).
printed("Spectrum Sentinel",type(artifact)).
printed("Spectrum Sentinel",type(creature)).
printed("Spectrum Sentinel",subtype(creature,"Soldier")).
printed("Spectrum Sentinel",keyword("protection from multicolored")).
printed("Spectrum Sentinel",ability(("Spectrum Sentinel",1))).
ability(("Spectrum Sentinel",1),triggered).

card("Speed, Young Avenger").
printed_size("Speed, Young Avenger",2,2).
mana_value("Speed, Young Avenger",2).
cost_symbol("Speed, Young Avenger",1,r).
identity("Speed, Young Avenger",r).
printed("Speed, Young Avenger",supertype(legendary)).
printed("Speed, Young Avenger",type(creature)).
printed("Speed, Young Avenger",subtype(creature,"Mutant")).
printed("Speed, Young Avenger",subtype(creature,"Hero")).
printed("Speed, Young Avenger",color(r)).
printed("Speed, Young Avenger",keyword("haste")).
printed("Speed, Young Avenger",ability(("Speed, Young Avenger",1))).
ability(("Speed, Young Avenger",1),triggered).

card("Speedball, New Warrior").
printed_size("Speedball, New Warrior",2,2).
mana_value("Speedball, New Warrior",3).
cost_symbol("Speedball, New Warrior",1,u).
cost_symbol("Speedball, New Warrior",1,r).
identity("Speedball, New Warrior",u).
identity("Speedball, New Warrior",r).
printed("Speedball, New Warrior",supertype(legendary)).
printed("Speedball, New Warrior",type(creature)).
printed("Speedball, New Warrior",subtype(creature,"Human")).
printed("Speedball, New Warrior",subtype(creature,"Hero")).
printed("Speedball, New Warrior",color(u)).
printed("Speedball, New Warrior",color(r)).
printed("Speedball, New Warrior",ability(("Speedball, New Warrior",1))).
ability(("Speedball, New Warrior",1),triggered).
lasting(("Speedball, New Warrior",1)).
continuous(("Speedball, New Warrior",1),1,filter(target,anything),always).
change(("Speedball, New Warrior",1),1,boost(2,2)).

card("Speedbrood Stalker").
printed_size("Speedbrood Stalker",3,4).
mana_value("Speedbrood Stalker",5).
cost_symbol("Speedbrood Stalker",1,b).
cost_symbol("Speedbrood Stalker",2,b).
identity("Speedbrood Stalker",b).
printed("Speedbrood Stalker",type(creature)).
printed("Speedbrood Stalker",subtype(creature,"Insect")).
printed("Speedbrood Stalker",subtype(creature,"Assassin")).
printed("Speedbrood Stalker",color(b)).
printed("Speedbrood Stalker",keyword("flying")).
printed("Speedbrood Stalker",keyword("lifelink")).
printed("Speedbrood Stalker",ability(("Speedbrood Stalker",1))).
ability(("Speedbrood Stalker",1),triggered).
targeted(("Speedbrood Stalker",1)).

card("Speedway Fanatic").
legal("Speedway Fanatic").
printed_size("Speedway Fanatic",2,1).
mana_value("Speedway Fanatic",2).
cost_symbol("Speedway Fanatic",1,r).
identity("Speedway Fanatic",r).
printed("Speedway Fanatic",type(creature)).
printed("Speedway Fanatic",subtype(creature,"Human")).
printed("Speedway Fanatic",subtype(creature,"Pilot")).
printed("Speedway Fanatic",color(r)).
printed("Speedway Fanatic",keyword("haste")).
printed("Speedway Fanatic",ability(("Speedway Fanatic",1))).
ability(("Speedway Fanatic",1),triggered).
lasting(("Speedway Fanatic",1)).
continuous(("Speedway Fanatic",1),1,filter(target,anything),always).
change(("Speedway Fanatic",1),1,add(keyword("haste"))).

card("Spell Blast").
legal("Spell Blast").
mana_value("Spell Blast",1).
cost_symbol("Spell Blast",1,u).
identity("Spell Blast",u).
printed("Spell Blast",type(instant)).
printed("Spell Blast",color(u)).
printed("Spell Blast",ability(("Spell Blast",1))).
ability(("Spell Blast",1),spell).
targeted(("Spell Blast",1)).

card("Spell Burst").
legal("Spell Burst").
mana_value("Spell Burst",1).
cost_symbol("Spell Burst",1,u).
identity("Spell Burst",u).
printed("Spell Burst",type(instant)).
printed("Spell Burst",color(u)).
printed("Spell Burst",keyword("buyback")).
printed("Spell Burst",ability(("Spell Burst",1))).
ability(("Spell Burst",1),spell).
targeted(("Spell Burst",1)).

card("Spell Contortion").
legal("Spell Contortion").
mana_value("Spell Contortion",3).
cost_symbol("Spell Contortion",1,u).
identity("Spell Contortion",u).
printed("Spell Contortion",type(instant)).
printed("Spell Contortion",color(u)).
printed("Spell Contortion",keyword("multikicker")).
printed("Spell Contortion",ability(("Spell Contortion",1))).
ability(("Spell Contortion",1),spell).
targeted(("Spell Contortion",1)).

card("Spell Counter").
mana_value("Spell Counter",4).
cost_symbol("Spell Counter",1,u).
cost_symbol("Spell Counter",2,u).
identity("Spell Counter",u).
printed("Spell Counter",type(instant)).
printed("Spell Counter",color(u)).
printed("Spell Counter",ability(("Spell Counter",1))).
ability(("Spell Counter",1),spell).
targeted(("Spell Counter",1)).

card("Spell Crumple").
legal("Spell Crumple").
mana_value("Spell Crumple",3).
cost_symbol("Spell Crumple",1,u).
cost_symbol("Spell Crumple",2,u).
identity("Spell Crumple",u).
printed("Spell Crumple",type(instant)).
printed("Spell Crumple",color(u)).
printed("Spell Crumple",ability(("Spell Crumple",1))).
ability(("Spell Crumple",1),spell).
targeted(("Spell Crumple",1)).

card("Spell Pierce").
legal("Spell Pierce").
mana_value("Spell Pierce",1).
cost_symbol("Spell Pierce",1,u).
identity("Spell Pierce",u).
printed("Spell Pierce",type(instant)).
printed("Spell Pierce",color(u)).
printed("Spell Pierce",ability(("Spell Pierce",1))).
ability(("Spell Pierce",1),spell).
targeted(("Spell Pierce",1)).

card("Spell Queller").
legal("Spell Queller").
printed_size("Spell Queller",2,3).
mana_value("Spell Queller",3).
cost_symbol("Spell Queller",1,w).
cost_symbol("Spell Queller",2,u).
identity("Spell Queller",w).
identity("Spell Queller",u).
printed("Spell Queller",type(creature)).
printed("Spell Queller",subtype(creature,"Spirit")).
printed("Spell Queller",color(w)).
printed("Spell Queller",color(u)).
printed("Spell Queller",keyword("flash")).
printed("Spell Queller",keyword("flying")).
printed("Spell Queller",ability(("Spell Queller",1))).
ability(("Spell Queller",1),triggered).
targeted(("Spell Queller",1)).
printed("Spell Queller",ability(("Spell Queller",2))).
ability(("Spell Queller",2),triggered).

card("Spell Rupture").
legal("Spell Rupture").
mana_value("Spell Rupture",2).
cost_symbol("Spell Rupture",1,u).
identity("Spell Rupture",u).
printed("Spell Rupture",type(instant)).
printed("Spell Rupture",color(u)).
printed("Spell Rupture",ability(("Spell Rupture",1))).
ability(("Spell Rupture",1),spell).
targeted(("Spell Rupture",1)).

card("Spell Satchel").
legal("Spell Satchel").
mana_value("Spell Satchel",2).
printed("Spell Satchel",type(artifact)).
printed("Spell Satchel",ability(("Spell Satchel",1))).
ability(("Spell Satchel",1),triggered).
printed("Spell Satchel",ability(("Spell Satchel",2))).
ability(("Spell Satchel",2),activated).
tap_cost(("Spell Satchel",2)).
adds(("Spell Satchel",2),mana(c,1)).
printed("Spell Satchel",ability(("Spell Satchel",3))).
ability(("Spell Satchel",3),activated).
tap_cost(("Spell Satchel",3)).

card("Spell Shrivel").
legal("Spell Shrivel").
mana_value("Spell Shrivel",3).
cost_symbol("Spell Shrivel",1,u).
identity("Spell Shrivel",u).
printed("Spell Shrivel",type(instant)).
printed("Spell Shrivel",keyword("devoid")).
printed("Spell Shrivel",ability(("Spell Shrivel",1))).
ability(("Spell Shrivel",1),spell).
targeted(("Spell Shrivel",1)).

card("Spell Snare").
legal("Spell Snare").
mana_value("Spell Snare",1).
cost_symbol("Spell Snare",1,u).
identity("Spell Snare",u).
printed("Spell Snare",type(instant)).
printed("Spell Snare",color(u)).
printed("Spell Snare",ability(("Spell Snare",1))).
ability(("Spell Snare",1),spell).
targeted(("Spell Snare",1)).

card("Spell Snip").
legal("Spell Snip").
mana_value("Spell Snip",3).
cost_symbol("Spell Snip",1,u).
identity("Spell Snip",u).
printed("Spell Snip",type(instant)).
printed("Spell Snip",color(u)).
printed("Spell Snip",keyword("cycling")).
printed("Spell Snip",ability(("Spell Snip",1))).
ability(("Spell Snip",1),spell).
targeted(("Spell Snip",1)).
printed("Spell Snip",ability(("Spell Snip",2))).
ability(("Spell Snip",2),activated).

card("Spell Snuff").
legal("Spell Snuff").
mana_value("Spell Snuff",3).
cost_symbol("Spell Snuff",1,u).
cost_symbol("Spell Snuff",2,u).
identity("Spell Snuff",u).
printed("Spell Snuff",type(instant)).
printed("Spell Snuff",color(u)).
printed("Spell Snuff",ability(("Spell Snuff",1))).
ability(("Spell Snuff",1),spell).
targeted(("Spell Snuff",1)).

card("Spell Stutter").
legal("Spell Stutter").
mana_value("Spell Stutter",2).
cost_symbol("Spell Stutter",1,u).
identity("Spell Stutter",u).
printed("Spell Stutter",type(instant)).
printed("Spell Stutter",color(u)).
printed("Spell Stutter",ability(("Spell Stutter",1))).
ability(("Spell Stutter",1),spell).
targeted(("Spell Stutter",1)).

card("Spell Suck").
mana_value("Spell Suck",4).
cost_symbol("Spell Suck",1,u).
cost_symbol("Spell Suck",2,u).
identity("Spell Suck",u).
printed("Spell Suck",type(instant)).
printed("Spell Suck",color(u)).
printed("Spell Suck",ability(("Spell Suck",1))).
ability(("Spell Suck",1),spell).
targeted(("Spell Suck",1)).

card("Spell Swindle").
legal("Spell Swindle").
mana_value("Spell Swindle",5).
cost_symbol("Spell Swindle",1,u).
cost_symbol("Spell Swindle",2,u).
identity("Spell Swindle",u).
printed("Spell Swindle",type(instant)).
printed("Spell Swindle",color(u)).
printed("Spell Swindle",ability(("Spell Swindle",1))).
ability(("Spell Swindle",1),spell).
targeted(("Spell Swindle",1)).

card("Spell Syphon").
legal("Spell Syphon").
mana_value("Spell Syphon",2).
cost_symbol("Spell Syphon",1,u).
identity("Spell Syphon",u).
printed("Spell Syphon",type(instant)).
printed("Spell Syphon",color(u)).
printed("Spell Syphon",ability(("Spell Syphon",1))).
ability(("Spell Syphon",1),spell).
targeted(("Spell Syphon",1)).

card("Spellbane Centaur").
legal("Spellbane Centaur").
printed_size("Spellbane Centaur",3,2).
mana_value("Spellbane Centaur",3).
cost_symbol("Spellbane Centaur",1,g).
identity("Spellbane Centaur",g).
printed("Spellbane Centaur",type(creature)).
printed("Spellbane Centaur",subtype(creature,"Centaur")).
printed("Spellbane Centaur",color(g)).
printed("Spellbane Centaur",ability(("Spellbane Centaur",1))).
ability(("Spellbane Centaur",1),static).

card("Spellbinder").
legal("Spellbinder").
mana_value("Spellbinder",3).
printed("Spellbinder",type(artifact)).
printed("Spellbinder",subtype(artifact,"Equipment")).
printed("Spellbinder",keyword("equip")).
printed("Spellbinder",ability(("Spellbinder",1))).
ability(("Spellbinder",1),triggered).
printed("Spellbinder",ability(("Spellbinder",2))).
ability(("Spellbinder",2),triggered).
printed("Spellbinder",ability(("Spellbinder",3))).
ability(("Spellbinder",3),activated).
targeted(("Spellbinder",3)).

card("Spellbinding Soprano").
legal("Spellbinding Soprano").
printed_size("Spellbinding Soprano",2,2).
mana_value("Spellbinding Soprano",2).
cost_symbol("Spellbinding Soprano",1,r).
identity("Spellbinding Soprano",r).
printed("Spellbinding Soprano",type(creature)).
printed("Spellbinding Soprano",subtype(creature,"Human")).
printed("Spellbinding Soprano",subtype(creature,"Bard")).
printed("Spellbinding Soprano",color(r)).
printed("Spellbinding Soprano",keyword("encore")).
printed("Spellbinding Soprano",ability(("Spellbinding Soprano",1))).
ability(("Spellbinding Soprano",1),triggered).

card("Spellbook").
legal("Spellbook").
printed("Spellbook",type(artifact)).
printed("Spellbook",subtype(artifact,"Book")).
printed("Spellbook",ability(("Spellbook",1))).
ability(("Spellbook",1),static).

card("Spellbook Seeker").
printed_size("Spellbook Seeker",3,3).
mana_value("Spellbook Seeker",4).
cost_symbol("Spellbook Seeker",1,u).
identity("Spellbook Seeker",u).
printed("Spellbook Seeker",type(creature)).
printed("Spellbook Seeker",subtype(creature,"Bird")).
printed("Spellbook Seeker",subtype(creature,"Wizard")).
printed("Spellbook Seeker",color(u)).
printed("Spellbook Seeker",keyword("flying")).
printed("Spellbook Seeker",ability(("Spellbook Seeker",1))).
ability(("Spellbook Seeker",1),static).
face_of("Spellbook Seeker","Spellbook Seeker // Careful Study",1).

card("Spellbook Vendor").
legal("Spellbook Vendor").
printed_size("Spellbook Vendor",2,2).
mana_value("Spellbook Vendor",2).
cost_symbol("Spellbook Vendor",1,w).
identity("Spellbook Vendor",w).
printed("Spellbook Vendor",type(creature)).
printed("Spellbook Vendor",subtype(creature,"Human")).
printed("Spellbook Vendor",subtype(creature,"Peasant")).
printed("Spellbook Vendor",color(w)).
printed("Spellbook Vendor",keyword("vigilance")).
printed("Spellbook Vendor",ability(("Spellbook Vendor",1))).
ability(("Spellbook Vendor",1),triggered).

card("Spellbound Dragon").
legal("Spellbound Dragon").
printed_size("Spellbound Dragon",3,5).
mana_value("Spellbound Dragon",5).
cost_symbol("Spellbound Dragon",1,u).
cost_symbol("Spellbound Dragon",2,r).
identity("Spellbound Dragon",u).
identity("Spellbound Dragon",r).
printed("Spellbound Dragon",type(creature)).
printed("Spellbound Dragon",subtype(creature,"Dragon")).
printed("Spellbound Dragon",color(u)).
printed("Spellbound Dragon",color(r)).
printed("Spellbound Dragon",keyword("flying")).
printed("Spellbound Dragon",ability(("Spellbound Dragon",1))).
ability(("Spellbound Dragon",1),triggered).
lasting(("Spellbound Dragon",1)).
on_source(("Spellbound Dragon",1)).
unmodelled(("Spellbound Dragon",1),size,filter(target,anything)).

card("Spellbreaker Behemoth").
legal("Spellbreaker Behemoth").
printed_size("Spellbreaker Behemoth",5,5).
mana_value("Spellbreaker Behemoth",4).
cost_symbol("Spellbreaker Behemoth",1,r).
cost_symbol("Spellbreaker Behemoth",2,g).
cost_symbol("Spellbreaker Behemoth",3,g).
identity("Spellbreaker Behemoth",r).
identity("Spellbreaker Behemoth",g).
printed("Spellbreaker Behemoth",type(creature)).
printed("Spellbreaker Behemoth",subtype(creature,"Beast")).
printed("Spellbreaker Behemoth",color(r)).
printed("Spellbreaker Behemoth",color(g)).
printed("Spellbreaker Behemoth",ability(("Spellbreaker Behemoth",1))).
ability(("Spellbreaker Behemoth",1),static).
printed("Spellbreaker Behemoth",ability(("Spellbreaker Behemoth",2))).
ability(("Spellbreaker Behemoth",2),static).

card("Spellchain Scatter").
mana_value("Spellchain Scatter",1).
cost_symbol("Spellchain Scatter",1,r).
identity("Spellchain Scatter",u).
identity("Spellchain Scatter",r).
printed("Spellchain Scatter",type(instant)).
printed("Spellchain Scatter",color(r)).
printed("Spellchain Scatter",keyword("kicker")).
printed("Spellchain Scatter",ability(("Spellchain Scatter",1))).
ability(("Spellchain Scatter",1),spell).

card("Spelldrain Assassin").
printed_size("Spelldrain Assassin",3,3).
mana_value("Spelldrain Assassin",3).
cost_symbol("Spelldrain Assassin",1,u).
cost_symbol("Spelldrain Assassin",2,b).
cost_symbol("Spelldrain Assassin",3,r).
identity("Spelldrain Assassin",u).
identity("Spelldrain Assassin",b).
identity("Spelldrain Assassin",r).
printed("Spelldrain Assassin",type(creature)).
printed("Spelldrain Assassin",subtype(creature,"Vampire")).
printed("Spelldrain Assassin",subtype(creature,"Assassin")).
printed("Spelldrain Assassin",color(u)).
printed("Spelldrain Assassin",color(b)).
printed("Spelldrain Assassin",color(r)).
printed("Spelldrain Assassin",ability(("Spelldrain Assassin",1))).
ability(("Spelldrain Assassin",1),triggered).
lasting(("Spelldrain Assassin",1)).
unmodelled(("Spelldrain Assassin",1),keyword("casualty"),filter(target,anything)).

card("Spelleater Wolverine").
legal("Spelleater Wolverine").
printed_size("Spelleater Wolverine",3,2).
mana_value("Spelleater Wolverine",3).
cost_symbol("Spelleater Wolverine",1,r).
identity("Spelleater Wolverine",r).
printed("Spelleater Wolverine",type(creature)).
printed("Spelleater Wolverine",subtype(creature,"Wolverine")).
printed("Spelleater Wolverine",color(r)).
printed("Spelleater Wolverine",ability(("Spelleater Wolverine",1))).
ability(("Spelleater Wolverine",1),static).
continuous(("Spelleater Wolverine",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),3)).
change(("Spelleater Wolverine",1),1,add(keyword("double strike"))).

card("Spellgorger Barbarian").
legal("Spellgorger Barbarian").
printed_size("Spellgorger Barbarian",3,1).
mana_value("Spellgorger Barbarian",4).
cost_symbol("Spellgorger Barbarian",1,r).
identity("Spellgorger Barbarian",r).
printed("Spellgorger Barbarian",type(creature)).
printed("Spellgorger Barbarian",subtype(creature,"Human")).
printed("Spellgorger Barbarian",subtype(creature,"Nightmare")).
printed("Spellgorger Barbarian",subtype(creature,"Barbarian")).
printed("Spellgorger Barbarian",color(r)).
printed("Spellgorger Barbarian",ability(("Spellgorger Barbarian",1))).
ability(("Spellgorger Barbarian",1),triggered).
printed("Spellgorger Barbarian",ability(("Spellgorger Barbarian",2))).
ability(("Spellgorger Barbarian",2),triggered).

card("Spellgorger Weird").
legal("Spellgorger Weird").
printed_size("Spellgorger Weird",2,2).
mana_value("Spellgorger Weird",3).
cost_symbol("Spellgorger Weird",1,r).
identity("Spellgorger Weird",r).
printed("Spellgorger Weird",type(creature)).
printed("Spellgorger Weird",subtype(creature,"Weird")).
printed("Spellgorger Weird",color(r)).
printed("Spellgorger Weird",ability(("Spellgorger Weird",1))).
ability(("Spellgorger Weird",1),triggered).

card("Spellgorger Weird Token").
true_name("Spellgorger Weird Token","Spellgorger Weird").
token_card("Spellgorger Weird Token").
printed_size("Spellgorger Weird Token",2,2).
mana_value("Spellgorger Weird Token",3).
cost_symbol("Spellgorger Weird Token",1,r).
identity("Spellgorger Weird Token",r).
printed("Spellgorger Weird Token",type(creature)).
printed("Spellgorger Weird Token",subtype(creature,"Weird")).
printed("Spellgorger Weird Token",color(r)).
printed("Spellgorger Weird Token",ability(("Spellgorger Weird Token",1))).
ability(("Spellgorger Weird Token",1),triggered).

card("Spellgyre").
legal("Spellgyre").
mana_value("Spellgyre",4).
cost_symbol("Spellgyre",1,u).
cost_symbol("Spellgyre",2,u).
identity("Spellgyre",u).
printed("Spellgyre",type(instant)).
printed("Spellgyre",color(u)).
printed("Spellgyre",ability(("Spellgyre",1))).
ability(("Spellgyre",1),spell).
targeted(("Spellgyre",1)).

card("Spellheart Chimera").
legal("Spellheart Chimera").
printed_size("Spellheart Chimera",0,3).
mana_value("Spellheart Chimera",3).
cost_symbol("Spellheart Chimera",1,u).
cost_symbol("Spellheart Chimera",2,r).
identity("Spellheart Chimera",u).
identity("Spellheart Chimera",r).
printed("Spellheart Chimera",type(creature)).
printed("Spellheart Chimera",subtype(creature,"Chimera")).
printed("Spellheart Chimera",color(u)).
printed("Spellheart Chimera",color(r)).
printed("Spellheart Chimera",keyword("flying")).
printed("Spellheart Chimera",keyword("trample")).
printed("Spellheart Chimera",ability(("Spellheart Chimera",1))).
ability(("Spellheart Chimera",1),static).
continuous(("Spellheart Chimera",1),1,filter(self,anything),always).
change(("Spellheart Chimera",1),1,define_size(count(filter(graveyard(you),either(type(instant),type(sorcery)))),same)).

card("Spelling Bee").
printed_size("Spelling Bee",1,1).
mana_value("Spelling Bee",3).
cost_symbol("Spelling Bee",1,g).
identity("Spelling Bee",g).
printed("Spelling Bee",type(creature)).
printed("Spelling Bee",subtype(creature,"Alien")).
printed("Spelling Bee",subtype(creature,"Insect")).
printed("Spelling Bee",color(g)).
printed("Spelling Bee",keyword("flying")).
printed("Spelling Bee",keyword("deathtouch")).
printed("Spelling Bee",ability(("Spelling Bee",1))).
ability(("Spelling Bee",1),triggered).

card("Spelljack").
legal("Spelljack").
mana_value("Spelljack",6).
cost_symbol("Spelljack",1,u).
cost_symbol("Spelljack",2,u).
cost_symbol("Spelljack",3,u).
identity("Spelljack",u).
printed("Spelljack",type(instant)).
printed("Spelljack",color(u)).
printed("Spelljack",ability(("Spelljack",1))).
ability(("Spelljack",1),spell).
targeted(("Spelljack",1)).

card("Spellkeeper Weird").
legal("Spellkeeper Weird").
printed_size("Spellkeeper Weird",1,4).
mana_value("Spellkeeper Weird",3).
cost_symbol("Spellkeeper Weird",1,u).
identity("Spellkeeper Weird",u).
printed("Spellkeeper Weird",type(creature)).
printed("Spellkeeper Weird",subtype(creature,"Weird")).
printed("Spellkeeper Weird",color(u)).
printed("Spellkeeper Weird",ability(("Spellkeeper Weird",1))).
ability(("Spellkeeper Weird",1),activated).
tap_cost(("Spellkeeper Weird",1)).
targeted(("Spellkeeper Weird",1)).

card("Spellmorph Raise Dead").
mana_value("Spellmorph Raise Dead",1).
cost_symbol("Spellmorph Raise Dead",1,b).
identity("Spellmorph Raise Dead",b).
printed("Spellmorph Raise Dead",type(instant)).
printed("Spellmorph Raise Dead",color(b)).
printed("Spellmorph Raise Dead",ability(("Spellmorph Raise Dead",1))).
ability(("Spellmorph Raise Dead",1),spell).
targeted(("Spellmorph Raise Dead",1)).

card("Spellpyre Phoenix").
legal("Spellpyre Phoenix").
printed_size("Spellpyre Phoenix",4,2).
mana_value("Spellpyre Phoenix",5).
cost_symbol("Spellpyre Phoenix",1,r).
cost_symbol("Spellpyre Phoenix",2,r).
identity("Spellpyre Phoenix",r).
printed("Spellpyre Phoenix",type(creature)).
printed("Spellpyre Phoenix",subtype(creature,"Phoenix")).
printed("Spellpyre Phoenix",color(r)).
printed("Spellpyre Phoenix",keyword("flying")).
printed("Spellpyre Phoenix",ability(("Spellpyre Phoenix",1))).
ability(("Spellpyre Phoenix",1),triggered).
targeted(("Spellpyre Phoenix",1)).
printed("Spellpyre Phoenix",ability(("Spellpyre Phoenix",2))).
ability(("Spellpyre Phoenix",2),triggered).

card("Spellrune Howler").
legal("Spellrune Howler").
printed_size("Spellrune Howler",3,4).
mana_value("Spellrune Howler",3).
identity("Spellrune Howler",r).
printed("Spellrune Howler",type(creature)).
printed("Spellrune Howler",subtype(creature,"Werewolf")).
printed("Spellrune Howler",color(r)).
printed("Spellrune Howler",keyword("nightbound")).
printed("Spellrune Howler",ability(("Spellrune Howler",1))).
ability(("Spellrune Howler",1),triggered).
lasting(("Spellrune Howler",1)).
on_source(("Spellrune Howler",1)).
continuous(("Spellrune Howler",1),1,filter(target,anything),always).
change(("Spellrune Howler",1),1,boost(2,2)).
face_of("Spellrune Howler","Spellrune Painter // Spellrune Howler",2).

card("Spellrune Painter").
legal("Spellrune Painter").
printed_size("Spellrune Painter",2,3).
mana_value("Spellrune Painter",3).
cost_symbol("Spellrune Painter",1,r).
identity("Spellrune Painter",r).
printed("Spellrune Painter",type(creature)).
printed("Spellrune Painter",subtype(creature,"Human")).
printed("Spellrune Painter",subtype(creature,"Shaman")).
printed("Spellrune Painter",subtype(creature,"Werewolf")).
printed("Spellrune Painter",color(r)).
printed("Spellrune Painter",keyword("daybound")).
printed("Spellrune Painter",ability(("Spellrune Painter",1))).
ability(("Spellrune Painter",1),triggered).
lasting(("Spellrune Painter",1)).
on_source(("Spellrune Painter",1)).
continuous(("Spellrune Painter",1),1,filter(target,anything),always).
change(("Spellrune Painter",1),1,boost(1,1)).
face_of("Spellrune Painter","Spellrune Painter // Spellrune Howler",1).

card("Spellscorn Coven").
legal("Spellscorn Coven").
printed_size("Spellscorn Coven",2,3).
mana_value("Spellscorn Coven",4).
cost_symbol("Spellscorn Coven",1,b).
identity("Spellscorn Coven",u).
identity("Spellscorn Coven",b).
printed("Spellscorn Coven",type(creature)).
printed("Spellscorn Coven",subtype(creature,"Faerie")).
printed("Spellscorn Coven",subtype(creature,"Warlock")).
printed("Spellscorn Coven",color(b)).
printed("Spellscorn Coven",keyword("flying")).
printed("Spellscorn Coven",ability(("Spellscorn Coven",1))).
ability(("Spellscorn Coven",1),triggered).
face_of("Spellscorn Coven","Spellscorn Coven // Take It Back",1).

card("Spellseeker").
legal("Spellseeker").
printed_size("Spellseeker",1,1).
mana_value("Spellseeker",3).
cost_symbol("Spellseeker",1,u).
identity("Spellseeker",u).
printed("Spellseeker",type(creature)).
printed("Spellseeker",subtype(creature,"Human")).
printed("Spellseeker",subtype(creature,"Wizard")).
printed("Spellseeker",color(u)).
printed("Spellseeker",ability(("Spellseeker",1))).
ability(("Spellseeker",1),triggered).

card("Spellshift").
legal("Spellshift").
mana_value("Spellshift",4).
cost_symbol("Spellshift",1,u).
identity("Spellshift",u).
printed("Spellshift",type(instant)).
printed("Spellshift",color(u)).
printed("Spellshift",ability(("Spellshift",1))).
ability(("Spellshift",1),spell).
targeted(("Spellshift",1)).

card("Spellshock").
legal("Spellshock").
mana_value("Spellshock",3).
cost_symbol("Spellshock",1,r).
identity("Spellshock",r).
printed("Spellshock",type(enchantment)).
printed("Spellshock",color(r)).
printed("Spellshock",ability(("Spellshock",1))).
ability(("Spellshock",1),triggered).

card("Spellskite").
legal("Spellskite").
printed_size("Spellskite",0,4).
mana_value("Spellskite",2).
identity("Spellskite",u).
printed("Spellskite",type(artifact)).
printed("Spellskite",type(creature)).
printed("Spellskite",subtype(creature,"Phyrexian")).
printed("Spellskite",subtype(creature,"Horror")).
printed("Spellskite",ability(("Spellskite",1))).
ability(("Spellskite",1),activated).
targeted(("Spellskite",1)).

card("Spellstutter Sprite").
legal("Spellstutter Sprite").
printed_size("Spellstutter Sprite",1,1).
mana_value("Spellstutter Sprite",2).
cost_symbol("Spellstutter Sprite",1,u).
identity("Spellstutter Sprite",u).
printed("Spellstutter Sprite",type(creature)).
printed("Spellstutter Sprite",subtype(creature,"Faerie")).
printed("Spellstutter Sprite",subtype(creature,"Wizard")).
printed("Spellstutter Sprite",color(u)).
printed("Spellstutter Sprite",keyword("flash")).
printed("Spellstutter Sprite",keyword("flying")).
printed("Spellstutter Sprite",ability(("Spellstutter Sprite",1))).
ability(("Spellstutter Sprite",1),triggered).
targeted(("Spellstutter Sprite",1)).

card("Spelltithe Enforcer").
legal("Spelltithe Enforcer").
printed_size("Spelltithe Enforcer",3,3).
mana_value("Spelltithe Enforcer",5).
cost_symbol("Spelltithe Enforcer",1,w).
cost_symbol("Spelltithe Enforcer",2,w).
identity("Spelltithe Enforcer",w).
printed("Spelltithe Enforcer",type(creature)).
printed("Spelltithe Enforcer",subtype(creature,"Elephant")).
printed("Spelltithe Enforcer",subtype(creature,"Wizard")).
printed("Spelltithe Enforcer",color(w)).
printed("Spelltithe Enforcer",ability(("Spelltithe Enforcer",1))).
ability(("Spelltithe Enforcer",1),triggered).

card("Spelltwine").
legal("Spelltwine").
mana_value("Spelltwine",6).
cost_symbol("Spelltwine",1,u).
identity("Spelltwine",u).
printed("Spelltwine",type(sorcery)).
printed("Spelltwine",color(u)).
printed("Spelltwine",ability(("Spelltwine",1))).
ability(("Spelltwine",1),spell).
targeted(("Spelltwine",1)).

card("Spellweaver Duo").
legal("Spellweaver Duo").
printed_size("Spellweaver Duo",4,4).
mana_value("Spellweaver Duo",7).
cost_symbol("Spellweaver Duo",1,u).
identity("Spellweaver Duo",u).
printed("Spellweaver Duo",type(creature)).
printed("Spellweaver Duo",subtype(creature,"Human")).
printed("Spellweaver Duo",subtype(creature,"Wizard")).
printed("Spellweaver Duo",color(u)).
printed("Spellweaver Duo",keyword("assist")).
printed("Spellweaver Duo",ability(("Spellweaver Duo",1))).
ability(("Spellweaver Duo",1),triggered).
targeted(("Spellweaver Duo",1)).

card("Spellweaver Eternal").
legal("Spellweaver Eternal").
printed_size("Spellweaver Eternal",2,1).
mana_value("Spellweaver Eternal",2).
cost_symbol("Spellweaver Eternal",1,u).
identity("Spellweaver Eternal",u).
printed("Spellweaver Eternal",type(creature)).
printed("Spellweaver Eternal",subtype(creature,"Zombie")).
printed("Spellweaver Eternal",subtype(creature,"Snake")).
printed("Spellweaver Eternal",subtype(creature,"Wizard")).
printed("Spellweaver Eternal",color(u)).
printed("Spellweaver Eternal",keyword("prowess")).
printed("Spellweaver Eternal",keyword("afflict")).

card("Spellweaver Helix").
legal("Spellweaver Helix").
mana_value("Spellweaver Helix",3).
printed("Spellweaver Helix",type(artifact)).
printed("Spellweaver Helix",ability(("Spellweaver Helix",1))).
ability(("Spellweaver Helix",1),triggered).
targeted(("Spellweaver Helix",1)).
printed("Spellweaver Helix",ability(("Spellweaver Helix",2))).
ability(("Spellweaver Helix",2),triggered).

card("Spellweaver Volute").
legal("Spellweaver Volute").
mana_value("Spellweaver Volute",5).
cost_symbol("Spellweaver Volute",1,u).
cost_symbol("Spellweaver Volute",2,u).
identity("Spellweaver Volute",u).
printed("Spellweaver Volute",type(enchantment)).
printed("Spellweaver Volute",subtype(enchantment,"Aura")).
printed("Spellweaver Volute",color(u)).
printed("Spellweaver Volute",keyword("enchant")).
printed("Spellweaver Volute",ability(("Spellweaver Volute",1))).
ability(("Spellweaver Volute",1),static).
printed("Spellweaver Volute",ability(("Spellweaver Volute",2))).
ability(("Spellweaver Volute",2),triggered).

card("Spellwild Ouphe").
legal("Spellwild Ouphe").
printed_size("Spellwild Ouphe",1,3).
mana_value("Spellwild Ouphe",2).
cost_symbol("Spellwild Ouphe",1,g).
identity("Spellwild Ouphe",g).
printed("Spellwild Ouphe",type(creature)).
printed("Spellwild Ouphe",subtype(creature,"Ouphe")).
printed("Spellwild Ouphe",color(g)).
printed("Spellwild Ouphe",ability(("Spellwild Ouphe",1))).
ability(("Spellwild Ouphe",1),static).

card("Spelunking").
legal("Spelunking").
mana_value("Spelunking",3).
cost_symbol("Spelunking",1,g).
identity("Spelunking",g).
printed("Spelunking",type(enchantment)).
printed("Spelunking",color(g)).
printed("Spelunking",ability(("Spelunking",1))).
ability(("Spelunking",1),triggered).
printed("Spelunking",ability(("Spelunking",2))).
ability(("Spelunking",2),static).

card("Sphere Grid").
legal("Sphere Grid").
mana_value("Sphere Grid",2).
cost_symbol("Sphere Grid",1,g).
identity("Sphere Grid",g).
printed("Sphere Grid",type(enchantment)).
printed("Sphere Grid",color(g)).
printed("Sphere Grid",ability(("Sphere Grid",1))).
ability(("Sphere Grid",1),triggered).
printed("Sphere Grid",ability(("Sphere Grid",2))).
ability(("Sphere Grid",2),static).
continuous(("Sphere Grid",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Sphere Grid",2),1,add(keyword("reach"))).
change(("Sphere Grid",2),1,add(keyword("trample"))).

card("Sphere of Annihilation").
legal("Sphere of Annihilation").
mana_value("Sphere of Annihilation",1).
cost_symbol("Sphere of Annihilation",1,b).
identity("Sphere of Annihilation",b).
printed("Sphere of Annihilation",type(artifact)).
printed("Sphere of Annihilation",color(b)).
printed("Sphere of Annihilation",ability(("Sphere of Annihilation",1))).
ability(("Sphere of Annihilation",1),static).
printed("Sphere of Annihilation",ability(("Sphere of Annihilation",2))).
ability(("Sphere of Annihilation",2),triggered).

card("Sphere of Duty").
legal("Sphere of Duty").
mana_value("Sphere of Duty",4).
cost_symbol("Sphere of Duty",1,w).
identity("Sphere of Duty",w).
printed("Sphere of Duty",type(enchantment)).
printed("Sphere of Duty",color(w)).
printed("Sphere of Duty",ability(("Sphere of Duty",1))).
ability(("Sphere of Duty",1),static).

card("Sphere of Grace").
legal("Sphere of Grace").
mana_value("Sphere of Grace",4).
cost_symbol("Sphere of Grace",1,w).
identity("Sphere of Grace",w).
printed("Sphere of Grace",type(enchantment)).
printed("Sphere of Grace",color(w)).
printed("Sphere of Grace",ability(("Sphere of Grace",1))).
ability(("Sphere of Grace",1),static).

card("Sphere of Law").
legal("Sphere of Law").
mana_value("Sphere of Law",4).
cost_symbol("Sphere of Law",1,w).
identity("Sphere of Law",w).
printed("Sphere of Law",type(enchantment)).
printed("Sphere of Law",color(w)).
printed("Sphere of Law",ability(("Sphere of Law",1))).
ability(("Sphere of Law",1),static).

card("Sphere of Purity").
legal("Sphere of Purity").
mana_value("Sphere of Purity",4).
cost_symbol("Sphere of Purity",1,w).
identity("Sphere of Purity",w).
printed("Sphere of Purity",type(enchantment)).
printed("Sphere of Purity",color(w)).
printed("Sphere of Purity",ability(("Sphere of Purity",1))).
ability(("Sphere of Purity",1),static).

card("Sphere of Reason").
legal("Sphere of Reason").
mana_value("Sphere of Reason",4).
cost_symbol("Sphere of Reason",1,w).
identity("Sphere of Reason",w).
printed("Sphere of Reason",type(enchantment)).
printed("Sphere of Reason",color(w)).
printed("Sphere of Reason",ability(("Sphere of Reason",1))).
ability(("Sphere of Reason",1),static).

card("Sphere of Resistance").
legal("Sphere of Resistance").
mana_value("Sphere of Resistance",2).
printed("Sphere of Resistance",type(artifact)).
printed("Sphere of Resistance",ability(("Sphere of Resistance",1))).
ability(("Sphere of Resistance",1),static).

card("Sphere of Safety").
legal("Sphere of Safety").
mana_value("Sphere of Safety",5).
cost_symbol("Sphere of Safety",1,w).
identity("Sphere of Safety",w).
printed("Sphere of Safety",type(enchantment)).
printed("Sphere of Safety",color(w)).
printed("Sphere of Safety",ability(("Sphere of Safety",1))).
ability(("Sphere of Safety",1),static).

card("Sphere of the Suns").
legal("Sphere of the Suns").
mana_value("Sphere of the Suns",2).
printed("Sphere of the Suns",type(artifact)).
printed("Sphere of the Suns",ability(("Sphere of the Suns",1))).
ability(("Sphere of the Suns",1),static).
printed("Sphere of the Suns",ability(("Sphere of the Suns",2))).
ability(("Sphere of the Suns",2),activated).
tap_cost(("Sphere of the Suns",2)).
adds(("Sphere of the Suns",2),mana(any_color,1)).

card("Sphere of Truth").
legal("Sphere of Truth").
mana_value("Sphere of Truth",4).
cost_symbol("Sphere of Truth",1,w).
identity("Sphere of Truth",w).
printed("Sphere of Truth",type(enchantment)).
printed("Sphere of Truth",color(w)).
printed("Sphere of Truth",ability(("Sphere of Truth",1))).
ability(("Sphere of Truth",1),static).

card("Sphinx").
token_card("Sphinx").
printed_size("Sphinx",4,4).
identity("Sphinx",u).
printed("Sphinx",type(creature)).
printed("Sphinx",subtype(creature,"Sphinx")).
printed("Sphinx",color(u)).
printed("Sphinx",keyword("flying")).
variant("Sphinx","Sphinx (4/4 blue)").
variant("Sphinx","Sphinx (4/4 white blue)").
printed("Sphinx",ability(("Sphinx",0))).
ability(("Sphinx",0),static).
unmodelled(("Sphinx",0),colors,filter(self,anything)).
unmodelled(("Sphinx",0),keyword("vigilance"),filter(self,anything)).

card("Sphinx (4/4 blue)").
true_name("Sphinx (4/4 blue)","Sphinx").
token_card("Sphinx (4/4 blue)").
printed_size("Sphinx (4/4 blue)",4,4).
identity("Sphinx (4/4 blue)",u).
printed("Sphinx (4/4 blue)",type(creature)).
printed("Sphinx (4/4 blue)",subtype(creature,"Sphinx")).
printed("Sphinx (4/4 blue)",color(u)).
printed("Sphinx (4/4 blue)",keyword("flying")).

card("Sphinx (4/4 white blue)").
true_name("Sphinx (4/4 white blue)","Sphinx").
token_card("Sphinx (4/4 white blue)").
printed_size("Sphinx (4/4 white blue)",4,4).
identity("Sphinx (4/4 white blue)",w).
identity("Sphinx (4/4 white blue)",u).
printed("Sphinx (4/4 white blue)",type(creature)).
printed("Sphinx (4/4 white blue)",subtype(creature,"Sphinx")).
printed("Sphinx (4/4 white blue)",color(w)).
printed("Sphinx (4/4 white blue)",color(u)).
printed("Sphinx (4/4 white blue)",keyword("flying")).
printed("Sphinx (4/4 white blue)",keyword("vigilance")).

card("Sphinx Ambassador").
legal("Sphinx Ambassador").
printed_size("Sphinx Ambassador",5,5).
mana_value("Sphinx Ambassador",7).
cost_symbol("Sphinx Ambassador",1,u).
cost_symbol("Sphinx Ambassador",2,u).
identity("Sphinx Ambassador",u).
printed("Sphinx Ambassador",type(creature)).
printed("Sphinx Ambassador",subtype(creature,"Sphinx")).
printed("Sphinx Ambassador",color(u)).
printed("Sphinx Ambassador",keyword("flying")).
printed("Sphinx Ambassador",ability(("Sphinx Ambassador",1))).
ability(("Sphinx Ambassador",1),triggered).

card("Sphinx-Bone Wand").
legal("Sphinx-Bone Wand").
mana_value("Sphinx-Bone Wand",7).
printed("Sphinx-Bone Wand",type(artifact)).
printed("Sphinx-Bone Wand",ability(("Sphinx-Bone Wand",1))).
ability(("Sphinx-Bone Wand",1),triggered).
targeted(("Sphinx-Bone Wand",1)).

card("Sphinx Mindbreaker").
legal("Sphinx Mindbreaker").
printed_size("Sphinx Mindbreaker",6,6).
mana_value("Sphinx Mindbreaker",7).
cost_symbol("Sphinx Mindbreaker",1,u).
cost_symbol("Sphinx Mindbreaker",2,u).
identity("Sphinx Mindbreaker",u).
printed("Sphinx Mindbreaker",type(creature)).
printed("Sphinx Mindbreaker",subtype(creature,"Sphinx")).
printed("Sphinx Mindbreaker",color(u)).
printed("Sphinx Mindbreaker",keyword("flying")).
printed("Sphinx Mindbreaker",ability(("Sphinx Mindbreaker",1))).
ability(("Sphinx Mindbreaker",1),triggered).

card("Sphinx of Clear Skies").
legal("Sphinx of Clear Skies").
printed_size("Sphinx of Clear Skies",5,5).
mana_value("Sphinx of Clear Skies",5).
cost_symbol("Sphinx of Clear Skies",1,u).
cost_symbol("Sphinx of Clear Skies",2,u).
identity("Sphinx of Clear Skies",u).
printed("Sphinx of Clear Skies",type(creature)).
printed("Sphinx of Clear Skies",subtype(creature,"Sphinx")).
printed("Sphinx of Clear Skies",color(u)).
printed("Sphinx of Clear Skies",keyword("flying")).
printed("Sphinx of Clear Skies",keyword("ward")).
printed("Sphinx of Clear Skies",ability(("Sphinx of Clear Skies",1))).
ability(("Sphinx of Clear Skies",1),triggered).

card("Sphinx of Enlightenment").
legal("Sphinx of Enlightenment").
printed_size("Sphinx of Enlightenment",5,5).
mana_value("Sphinx of Enlightenment",6).
cost_symbol("Sphinx of Enlightenment",1,u).
cost_symbol("Sphinx of Enlightenment",2,u).
identity("Sphinx of Enlightenment",u).
printed("Sphinx of Enlightenment",type(creature)).
printed("Sphinx of Enlightenment",subtype(creature,"Sphinx")).
printed("Sphinx of Enlightenment",color(u)).
printed("Sphinx of Enlightenment",keyword("flying")).
printed("Sphinx of Enlightenment",ability(("Sphinx of Enlightenment",1))).
ability(("Sphinx of Enlightenment",1),triggered).
targeted(("Sphinx of Enlightenment",1)).

card("Sphinx of Foresight").
legal("Sphinx of Foresight").
printed_size("Sphinx of Foresight",4,4).
mana_value("Sphinx of Foresight",4).
cost_symbol("Sphinx of Foresight",1,u).
cost_symbol("Sphinx of Foresight",2,u).
identity("Sphinx of Foresight",u).
printed("Sphinx of Foresight",type(creature)).
printed("Sphinx of Foresight",subtype(creature,"Sphinx")).
printed("Sphinx of Foresight",color(u)).
printed("Sphinx of Foresight",keyword("flying")).
printed("Sphinx of Foresight",ability(("Sphinx of Foresight",1))).
ability(("Sphinx of Foresight",1),static).
printed("Sphinx of Foresight",ability(("Sphinx of Foresight",2))).
ability(("Sphinx of Foresight",2),triggered).

card("Sphinx of Forgotten Lore").
legal("Sphinx of Forgotten Lore").
printed_size("Sphinx of Forgotten Lore",3,3).
mana_value("Sphinx of Forgotten Lore",4).
cost_symbol("Sphinx of Forgotten Lore",1,u).
cost_symbol("Sphinx of Forgotten Lore",2,u).
identity("Sphinx of Forgotten Lore",u).
printed("Sphinx of Forgotten Lore",type(creature)).
printed("Sphinx of Forgotten Lore",subtype(creature,"Sphinx")).
printed("Sphinx of Forgotten Lore",color(u)).
printed("Sphinx of Forgotten Lore",keyword("flash")).
printed("Sphinx of Forgotten Lore",keyword("flying")).
printed("Sphinx of Forgotten Lore",ability(("Sphinx of Forgotten Lore",1))).
ability(("Sphinx of Forgotten Lore",1),triggered).
targeted(("Sphinx of Forgotten Lore",1)).
lasting(("Sphinx of Forgotten Lore",1)).
continuous(("Sphinx of Forgotten Lore",1),1,filter(target,anything),always).
change(("Sphinx of Forgotten Lore",1),1,add(keyword("flashback"))).

card("Sphinx of Jwar Isle").
legal("Sphinx of Jwar Isle").
printed_size("Sphinx of Jwar Isle",5,5).
mana_value("Sphinx of Jwar Isle",6).
cost_symbol("Sphinx of Jwar Isle",1,u).
cost_symbol("Sphinx of Jwar Isle",2,u).
identity("Sphinx of Jwar Isle",u).
printed("Sphinx of Jwar Isle",type(creature)).
printed("Sphinx of Jwar Isle",subtype(creature,"Sphinx")).
printed("Sphinx of Jwar Isle",color(u)).
printed("Sphinx of Jwar Isle",keyword("flying")).
printed("Sphinx of Jwar Isle",keyword("shroud")).
printed("Sphinx of Jwar Isle",ability(("Sphinx of Jwar Isle",1))).
ability(("Sphinx of Jwar Isle",1),static).

card("Sphinx of Lost Truths").
legal("Sphinx of Lost Truths").
printed_size("Sphinx of Lost Truths",3,5).
mana_value("Sphinx of Lost Truths",5).
cost_symbol("Sphinx of Lost Truths",1,u).
cost_symbol("Sphinx of Lost Truths",2,u).
identity("Sphinx of Lost Truths",u).
printed("Sphinx of Lost Truths",type(creature)).
printed("Sphinx of Lost Truths",subtype(creature,"Sphinx")).
printed("Sphinx of Lost Truths",color(u)).
printed("Sphinx of Lost Truths",keyword("kicker")).
printed("Sphinx of Lost Truths",keyword("flying")).
printed("Sphinx of Lost Truths",ability(("Sphinx of Lost Truths",1))).
ability(("Sphinx of Lost Truths",1),triggered).

card("Sphinx of Magosi").
legal("Sphinx of Magosi").
printed_size("Sphinx of Magosi",6,6).
mana_value("Sphinx of Magosi",6).
cost_symbol("Sphinx of Magosi",1,u).
cost_symbol("Sphinx of Magosi",2,u).
cost_symbol("Sphinx of Magosi",3,u).
identity("Sphinx of Magosi",u).
printed("Sphinx of Magosi",type(creature)).
printed("Sphinx of Magosi",subtype(creature,"Sphinx")).
printed("Sphinx of Magosi",color(u)).
printed("Sphinx of Magosi",keyword("flying")).
printed("Sphinx of Magosi",ability(("Sphinx of Magosi",1))).
ability(("Sphinx of Magosi",1),activated).

card("Sphinx of New Prahv").
legal("Sphinx of New Prahv").
printed_size("Sphinx of New Prahv",4,3).
mana_value("Sphinx of New Prahv",4).
cost_symbol("Sphinx of New Prahv",1,w).
cost_symbol("Sphinx of New Prahv",2,w).
cost_symbol("Sphinx of New Prahv",3,u).
cost_symbol("Sphinx of New Prahv",4,u).
identity("Sphinx of New Prahv",w).
identity("Sphinx of New Prahv",u).
printed("Sphinx of New Prahv",type(creature)).
printed("Sphinx of New Prahv",subtype(creature,"Sphinx")).
printed("Sphinx of New Prahv",color(w)).
printed("Sphinx of New Prahv",color(u)).
printed("Sphinx of New Prahv",keyword("flying")).
printed("Sphinx of New Prahv",keyword("vigilance")).
printed("Sphinx of New Prahv",ability(("Sphinx of New Prahv",1))).
ability(("Sphinx of New Prahv",1),static).

card("Sphinx of the Chimes").
legal("Sphinx of the Chimes").
printed_size("Sphinx of the Chimes",5,6).
mana_value("Sphinx of the Chimes",6).
cost_symbol("Sphinx of the Chimes",1,u).
cost_symbol("Sphinx of the Chimes",2,u).
identity("Sphinx of the Chimes",u).
printed("Sphinx of the Chimes",type(creature)).
printed("Sphinx of the Chimes",subtype(creature,"Sphinx")).
printed("Sphinx of the Chimes",color(u)).
printed("Sphinx of the Chimes",keyword("flying")).
printed("Sphinx of the Chimes",ability(("Sphinx of the Chimes",1))).
ability(("Sphinx of the Chimes",1),activated).

card("Sphinx of the Final Word").
legal("Sphinx of the Final Word").
printed_size("Sphinx of the Final Word",5,5).
mana_value("Sphinx of the Final Word",7).
cost_symbol("Sphinx of the Final Word",1,u).
cost_symbol("Sphinx of the Final Word",2,u).
identity("Sphinx of the Final Word",u).
printed("Sphinx of the Final Word",type(creature)).
printed("Sphinx of the Final Word",subtype(creature,"Sphinx")).
printed("Sphinx of the Final Word",color(u)).
printed("Sphinx of the Final Word",keyword("flying")).
printed("Sphinx of the Final Word",keyword("hexproof")).
printed("Sphinx of the Final Word",ability(("Sphinx of the Final Word",1))).
ability(("Sphinx of the Final Word",1),static).
printed("Sphinx of the Final Word",ability(("Sphinx of the Final Word",2))).
ability(("Sphinx of the Final Word",2),static).

card("Sphinx of the Guildpact").
legal("Sphinx of the Guildpact").
printed_size("Sphinx of the Guildpact",5,5).
mana_value("Sphinx of the Guildpact",7).
identity("Sphinx of the Guildpact",w).
identity("Sphinx of the Guildpact",u).
identity("Sphinx of the Guildpact",b).
identity("Sphinx of the Guildpact",r).
identity("Sphinx of the Guildpact",g).
printed("Sphinx of the Guildpact",type(artifact)).
printed("Sphinx of the Guildpact",type(creature)).
printed("Sphinx of the Guildpact",subtype(creature,"Sphinx")).
printed("Sphinx of the Guildpact",color(w)).
printed("Sphinx of the Guildpact",color(u)).
printed("Sphinx of the Guildpact",color(b)).
printed("Sphinx of the Guildpact",color(r)).
printed("Sphinx of the Guildpact",color(g)).
printed("Sphinx of the Guildpact",keyword("flying")).
printed("Sphinx of the Guildpact",keyword("hexproof from monocolored")).
printed("Sphinx of the Guildpact",ability(("Sphinx of the Guildpact",1))).
ability(("Sphinx of the Guildpact",1),static).

card("Sphinx of the Revelation").
legal("Sphinx of the Revelation").
printed_size("Sphinx of the Revelation",4,5).
mana_value("Sphinx of the Revelation",5).
cost_symbol("Sphinx of the Revelation",1,w).
cost_symbol("Sphinx of the Revelation",2,u).
identity("Sphinx of the Revelation",w).
identity("Sphinx of the Revelation",u).
printed("Sphinx of the Revelation",type(artifact)).
printed("Sphinx of the Revelation",type(creature)).
printed("Sphinx of the Revelation",subtype(creature,"Sphinx")).
printed("Sphinx of the Revelation",color(w)).
printed("Sphinx of the Revelation",color(u)).
printed("Sphinx of the Revelation",keyword("flying")).
printed("Sphinx of the Revelation",keyword("lifelink")).
printed("Sphinx of the Revelation",ability(("Sphinx of the Revelation",1))).
ability(("Sphinx of the Revelation",1),triggered).
printed("Sphinx of the Revelation",ability(("Sphinx of the Revelation",2))).
ability(("Sphinx of the Revelation",2),activated).
tap_cost(("Sphinx of the Revelation",2)).

card("Sphinx of the Second Sun").
legal("Sphinx of the Second Sun").
printed_size("Sphinx of the Second Sun",6,6).
mana_value("Sphinx of the Second Sun",8).
cost_symbol("Sphinx of the Second Sun",1,u).
cost_symbol("Sphinx of the Second Sun",2,u).
identity("Sphinx of the Second Sun",u).
printed("Sphinx of the Second Sun",type(creature)).
printed("Sphinx of the Second Sun",subtype(creature,"Sphinx")).
printed("Sphinx of the Second Sun",color(u)).
printed("Sphinx of the Second Sun",keyword("flying")).
printed("Sphinx of the Second Sun",ability(("Sphinx of the Second Sun",1))).
ability(("Sphinx of the Second Sun",1),triggered).

card("Sphinx of the Steel Wind").
legal("Sphinx of the Steel Wind").
printed_size("Sphinx of the Steel Wind",6,6).
mana_value("Sphinx of the Steel Wind",8).
cost_symbol("Sphinx of the Steel Wind",1,w).
cost_symbol("Sphinx of the Steel Wind",2,u).
cost_symbol("Sphinx of the Steel Wind",3,b).
identity("Sphinx of the Steel Wind",w).
identity("Sphinx of the Steel Wind",u).
identity("Sphinx of the Steel Wind",b).
printed("Sphinx of the Steel Wind",type(artifact)).
printed("Sphinx of the Steel Wind",type(creature)).
printed("Sphinx of the Steel Wind",subtype(creature,"Sphinx")).
printed("Sphinx of the Steel Wind",color(w)).
printed("Sphinx of the Steel Wind",color(u)).
printed("Sphinx of the Steel Wind",color(b)).
printed("Sphinx of the Steel Wind",keyword("flying")).
printed("Sphinx of the Steel Wind",keyword("first strike")).
printed("Sphinx of the Steel Wind",keyword("vigilance")).
printed("Sphinx of the Steel Wind",keyword("lifelink")).
printed("Sphinx of the Steel Wind",keyword("protection from red")).
printed("Sphinx of the Steel Wind",keyword("protection from green")).

card("Sphinx of Uthuun").
legal("Sphinx of Uthuun").
printed_size("Sphinx of Uthuun",5,6).
mana_value("Sphinx of Uthuun",7).
cost_symbol("Sphinx of Uthuun",1,u).
cost_symbol("Sphinx of Uthuun",2,u).
identity("Sphinx of Uthuun",u).
printed("Sphinx of Uthuun",type(creature)).
printed("Sphinx of Uthuun",subtype(creature,"Sphinx")).
printed("Sphinx of Uthuun",color(u)).
printed("Sphinx of Uthuun",keyword("flying")).
printed("Sphinx of Uthuun",ability(("Sphinx of Uthuun",1))).
ability(("Sphinx of Uthuun",1),triggered).

card("Sphinx Sovereign").
legal("Sphinx Sovereign").
printed_size("Sphinx Sovereign",6,6).
mana_value("Sphinx Sovereign",8).
cost_symbol("Sphinx Sovereign",1,w).
cost_symbol("Sphinx Sovereign",2,u).
cost_symbol("Sphinx Sovereign",3,u).
cost_symbol("Sphinx Sovereign",4,b).
identity("Sphinx Sovereign",w).
identity("Sphinx Sovereign",u).
identity("Sphinx Sovereign",b).
printed("Sphinx Sovereign",type(artifact)).
printed("Sphinx Sovereign",type(creature)).
printed("Sphinx Sovereign",subtype(creature,"Sphinx")).
printed("Sphinx Sovereign",color(w)).
printed("Sphinx Sovereign",color(u)).
printed("Sphinx Sovereign",color(b)).
printed("Sphinx Sovereign",keyword("flying")).
printed("Sphinx Sovereign",ability(("Sphinx Sovereign",1))).
ability(("Sphinx Sovereign",1),triggered).

card("Sphinx Summoner").
legal("Sphinx Summoner").
printed_size("Sphinx Summoner",3,3).
mana_value("Sphinx Summoner",5).
cost_symbol("Sphinx Summoner",1,u).
cost_symbol("Sphinx Summoner",2,b).
identity("Sphinx Summoner",u).
identity("Sphinx Summoner",b).
printed("Sphinx Summoner",type(artifact)).
printed("Sphinx Summoner",type(creature)).
printed("Sphinx Summoner",subtype(creature,"Sphinx")).
printed("Sphinx Summoner",color(u)).
printed("Sphinx Summoner",color(b)).
printed("Sphinx Summoner",keyword("flying")).
printed("Sphinx Summoner",ability(("Sphinx Summoner",1))).
ability(("Sphinx Summoner",1),triggered).

card("Sphinx's Decree").
legal("Sphinx's Decree").
mana_value("Sphinx's Decree",2).
cost_symbol("Sphinx's Decree",1,w).
identity("Sphinx's Decree",w).
printed("Sphinx's Decree",type(sorcery)).
printed("Sphinx's Decree",color(w)).
printed("Sphinx's Decree",ability(("Sphinx's Decree",1))).
ability(("Sphinx's Decree",1),spell).

card("Sphinx's Disciple").
legal("Sphinx's Disciple").
printed_size("Sphinx's Disciple",2,2).
mana_value("Sphinx's Disciple",5).
cost_symbol("Sphinx's Disciple",1,u).
cost_symbol("Sphinx's Disciple",2,u).
identity("Sphinx's Disciple",u).
printed("Sphinx's Disciple",type(creature)).
printed("Sphinx's Disciple",subtype(creature,"Human")).
printed("Sphinx's Disciple",subtype(creature,"Wizard")).
printed("Sphinx's Disciple",color(u)).
printed("Sphinx's Disciple",keyword("flying")).
printed("Sphinx's Disciple",ability(("Sphinx's Disciple",1))).
ability(("Sphinx's Disciple",1),triggered).

card("Sphinx's Herald").
legal("Sphinx's Herald").
printed_size("Sphinx's Herald",1,1).
mana_value("Sphinx's Herald",1).
cost_symbol("Sphinx's Herald",1,u).
identity("Sphinx's Herald",u).
printed("Sphinx's Herald",type(artifact)).
printed("Sphinx's Herald",type(creature)).
printed("Sphinx's Herald",subtype(creature,"Vedalken")).
printed("Sphinx's Herald",subtype(creature,"Wizard")).
printed("Sphinx's Herald",color(u)).
printed("Sphinx's Herald",ability(("Sphinx's Herald",1))).
ability(("Sphinx's Herald",1),activated).
tap_cost(("Sphinx's Herald",1)).

card("Sphinx's Insight").
legal("Sphinx's Insight").
mana_value("Sphinx's Insight",4).
cost_symbol("Sphinx's Insight",1,w).
cost_symbol("Sphinx's Insight",2,u).
identity("Sphinx's Insight",w).
identity("Sphinx's Insight",u).
printed("Sphinx's Insight",type(instant)).
printed("Sphinx's Insight",color(w)).
printed("Sphinx's Insight",color(u)).
printed("Sphinx's Insight",ability(("Sphinx's Insight",1))).
ability(("Sphinx's Insight",1),spell).

card("Sphinx's Revelation").
legal("Sphinx's Revelation").
mana_value("Sphinx's Revelation",3).
cost_symbol("Sphinx's Revelation",1,w).
cost_symbol("Sphinx's Revelation",2,u).
cost_symbol("Sphinx's Revelation",3,u).
identity("Sphinx's Revelation",w).
identity("Sphinx's Revelation",u).
printed("Sphinx's Revelation",type(instant)).
printed("Sphinx's Revelation",color(w)).
printed("Sphinx's Revelation",color(u)).
printed("Sphinx's Revelation",ability(("Sphinx's Revelation",1))).
ability(("Sphinx's Revelation",1),spell).

card("Sphinx's Tutelage").
legal("Sphinx's Tutelage").
mana_value("Sphinx's Tutelage",3).
cost_symbol("Sphinx's Tutelage",1,u).
identity("Sphinx's Tutelage",u).
printed("Sphinx's Tutelage",type(enchantment)).
printed("Sphinx's Tutelage",color(u)).
printed("Sphinx's Tutelage",ability(("Sphinx's Tutelage",1))).
ability(("Sphinx's Tutelage",1),triggered).
targeted(("Sphinx's Tutelage",1)).
printed("Sphinx's Tutelage",ability(("Sphinx's Tutelage",2))).
ability(("Sphinx's Tutelage",2),activated).

card("Spice Rack").
mana_value("Spice Rack",2).
printed("Spice Rack",type(artifact)).
printed("Spice Rack",keyword("cycling")).
choice("Spice Rack",player,opponents).
printed("Spice Rack",ability(("Spice Rack",1))).
ability(("Spice Rack",1),static).
printed("Spice Rack",ability(("Spice Rack",2))).
ability(("Spice Rack",2),static).
printed("Spice Rack",ability(("Spice Rack",3))).
ability(("Spice Rack",3),activated).

card("Spicy Oatmeal Pizza").
mana_value("Spicy Oatmeal Pizza",3).
cost_symbol("Spicy Oatmeal Pizza",1,r).
identity("Spicy Oatmeal Pizza",r).
printed("Spicy Oatmeal Pizza",type(artifact)).
printed("Spicy Oatmeal Pizza",subtype(artifact,"Food")).
printed("Spicy Oatmeal Pizza",color(r)).
printed("Spicy Oatmeal Pizza",ability(("Spicy Oatmeal Pizza",1))).
ability(("Spicy Oatmeal Pizza",1),triggered).
targeted(("Spicy Oatmeal Pizza",1)).
printed("Spicy Oatmeal Pizza",ability(("Spicy Oatmeal Pizza",2))).
ability(("Spicy Oatmeal Pizza",2),activated).
tap_cost(("Spicy Oatmeal Pizza",2)).

card("Spider").
token_card("Spider").
printed("Spider",type(creature)).
printed("Spider",subtype(creature,"Spider")).
printed("Spider",keyword("reach")).
variant("Spider","Spider (1/2 green)").
variant("Spider","Spider (2/1 green)").
variant("Spider","Spider (2/2 green)").
variant("Spider","Spider (2/4 black)").
variant("Spider","Spider (1/3 green)").
variant("Spider","Spider (2/1 black)").
variant("Spider","Spider (2/1 black green)").
printed("Spider",ability(("Spider",0))).
ability(("Spider",0),static).
unmodelled(("Spider",0),colors,filter(self,anything)).
unmodelled(("Spider",0),keyword("menace"),filter(self,anything)).
unmodelled(("Spider",0),size,filter(self,anything)).
unmodelled(("Spider",0),type(enchantment),filter(self,anything)).

card("Spider (1/2 green)").
true_name("Spider (1/2 green)","Spider").
token_card("Spider (1/2 green)").
printed_size("Spider (1/2 green)",1,2).
identity("Spider (1/2 green)",g).
printed("Spider (1/2 green)",type(creature)).
printed("Spider (1/2 green)",subtype(creature,"Spider")).
printed("Spider (1/2 green)",color(g)).
printed("Spider (1/2 green)",keyword("reach")).

card("Spider (1/3 green)").
true_name("Spider (1/3 green)","Spider").
token_card("Spider (1/3 green)").
printed_size("Spider (1/3 green)",1,3).
identity("Spider (1/3 green)",g).
printed("Spider (1/3 green)",type(enchantment)).
printed("Spider (1/3 green)",type(creature)).
printed("Spider (1/3 green)",subtype(creature,"Spider")).
printed("Spider (1/3 green)",color(g)).
printed("Spider (1/3 green)",keyword("reach")).

card("Spider (2/1 black)").
true_name("Spider (2/1 black)","Spider").
token_card("Spider (2/1 black)").
printed_size("Spider (2/1 black)",2,1).
identity("Spider (2/1 black)",b).
printed("Spider (2/1 black)",type(creature)).
printed("Spider (2/1 black)",subtype(creature,"Spider")).
printed("Spider (2/1 black)",color(b)).
printed("Spider (2/1 black)",keyword("menace")).
printed("Spider (2/1 black)",keyword("reach")).

card("Spider (2/1 black green)").
true_name("Spider (2/1 black green)","Spider").
token_card("Spider (2/1 black green)").
printed_size("Spider (2/1 black green)",2,1).
identity("Spider (2/1 black green)",b).
identity("Spider (2/1 black green)",g).
printed("Spider (2/1 black green)",type(creature)).
printed("Spider (2/1 black green)",subtype(creature,"Spider")).
printed("Spider (2/1 black green)",color(b)).
printed("Spider (2/1 black green)",color(g)).
printed("Spider (2/1 black green)",keyword("menace")).
printed("Spider (2/1 black green)",keyword("reach")).

card("Spider (2/1 green)").
true_name("Spider (2/1 green)","Spider").
token_card("Spider (2/1 green)").
printed_size("Spider (2/1 green)",2,1).
identity("Spider (2/1 green)",g).
printed("Spider (2/1 green)",type(creature)).
printed("Spider (2/1 green)",subtype(creature,"Spider")).
printed("Spider (2/1 green)",color(g)).
printed("Spider (2/1 green)",keyword("reach")).

card("Spider (2/2 green)").
true_name("Spider (2/2 green)","Spider").
token_card("Spider (2/2 green)").
printed_size("Spider (2/2 green)",2,2).
identity("Spider (2/2 green)",g).
printed("Spider (2/2 green)",type(creature)).
printed("Spider (2/2 green)",subtype(creature,"Spider")).
printed("Spider (2/2 green)",color(g)).
printed("Spider (2/2 green)",keyword("reach")).

card("Spider (2/4 black)").
true_name("Spider (2/4 black)","Spider").
token_card("Spider (2/4 black)").
printed_size("Spider (2/4 black)",2,4).
identity("Spider (2/4 black)",b).
printed("Spider (2/4 black)",type(creature)).
printed("Spider (2/4 black)",subtype(creature,"Spider")).
printed("Spider (2/4 black)",color(b)).
printed("Spider (2/4 black)",keyword("reach")).

card("Spider-Bot").
legal("Spider-Bot").
printed_size("Spider-Bot",2,1).
mana_value("Spider-Bot",2).
printed("Spider-Bot",type(artifact)).
printed("Spider-Bot",type(creature)).
printed("Spider-Bot",subtype(creature,"Spider")).
printed("Spider-Bot",subtype(creature,"Robot")).
printed("Spider-Bot",subtype(creature,"Scout")).
printed("Spider-Bot",keyword("reach")).
printed("Spider-Bot",ability(("Spider-Bot",1))).
ability(("Spider-Bot",1),triggered).

card("Spider-Byte, Web Warden").
legal("Spider-Byte, Web Warden").
printed_size("Spider-Byte, Web Warden",2,2).
mana_value("Spider-Byte, Web Warden",3).
cost_symbol("Spider-Byte, Web Warden",1,u).
identity("Spider-Byte, Web Warden",u).
printed("Spider-Byte, Web Warden",supertype(legendary)).
printed("Spider-Byte, Web Warden",type(creature)).
printed("Spider-Byte, Web Warden",subtype(creature,"Spider")).
printed("Spider-Byte, Web Warden",subtype(creature,"Avatar")).
printed("Spider-Byte, Web Warden",subtype(creature,"Hero")).
printed("Spider-Byte, Web Warden",color(u)).
printed("Spider-Byte, Web Warden",ability(("Spider-Byte, Web Warden",1))).
ability(("Spider-Byte, Web Warden",1),triggered).
targeted(("Spider-Byte, Web Warden",1)).

card("Spider Climb").
legal("Spider Climb").
mana_value("Spider Climb",1).
cost_symbol("Spider Climb",1,g).
identity("Spider Climb",g).
printed("Spider Climb",type(enchantment)).
printed("Spider Climb",subtype(enchantment,"Aura")).
printed("Spider Climb",color(g)).
printed("Spider Climb",keyword("enchant")).
printed("Spider Climb",ability(("Spider Climb",1))).
ability(("Spider Climb",1),static).
printed("Spider Climb",ability(("Spider Climb",2))).
ability(("Spider Climb",2),static).
printed("Spider Climb",ability(("Spider Climb",3))).
ability(("Spider Climb",3),static).
continuous(("Spider Climb",3),1,filter(attached,anything),always).
change(("Spider Climb",3),1,boost(0,3)).
change(("Spider Climb",3),1,add(keyword("reach"))).

card("Spider Food").
legal("Spider Food").
mana_value("Spider Food",3).
cost_symbol("Spider Food",1,g).
identity("Spider Food",g).
printed("Spider Food",type(sorcery)).
printed("Spider Food",color(g)).
printed("Spider Food",ability(("Spider Food",1))).
ability(("Spider Food",1),spell).
targeted(("Spider Food",1)).

card("Spider-Girl, Legacy Hero").
legal("Spider-Girl, Legacy Hero").
printed_size("Spider-Girl, Legacy Hero",2,2).
mana_value("Spider-Girl, Legacy Hero",2).
cost_symbol("Spider-Girl, Legacy Hero",1,g).
cost_symbol("Spider-Girl, Legacy Hero",2,w).
identity("Spider-Girl, Legacy Hero",w).
identity("Spider-Girl, Legacy Hero",g).
printed("Spider-Girl, Legacy Hero",supertype(legendary)).
printed("Spider-Girl, Legacy Hero",type(creature)).
printed("Spider-Girl, Legacy Hero",subtype(creature,"Spider")).
printed("Spider-Girl, Legacy Hero",subtype(creature,"Human")).
printed("Spider-Girl, Legacy Hero",subtype(creature,"Hero")).
printed("Spider-Girl, Legacy Hero",color(w)).
printed("Spider-Girl, Legacy Hero",color(g)).
printed("Spider-Girl, Legacy Hero",ability(("Spider-Girl, Legacy Hero",1))).
ability(("Spider-Girl, Legacy Hero",1),static).
continuous(("Spider-Girl, Legacy Hero",1),1,filter(self,anything),your_turn).
change(("Spider-Girl, Legacy Hero",1),1,add(keyword("flying"))).
printed("Spider-Girl, Legacy Hero",ability(("Spider-Girl, Legacy Hero",2))).
ability(("Spider-Girl, Legacy Hero",2),triggered).

card("Spider-Gwen, Free Spirit").
legal("Spider-Gwen, Free Spirit").
printed_size("Spider-Gwen, Free Spirit",2,3).
mana_value("Spider-Gwen, Free Spirit",3).
cost_symbol("Spider-Gwen, Free Spirit",1,r).
identity("Spider-Gwen, Free Spirit",r).
printed("Spider-Gwen, Free Spirit",supertype(legendary)).
printed("Spider-Gwen, Free Spirit",type(creature)).
printed("Spider-Gwen, Free Spirit",subtype(creature,"Spider")).
printed("Spider-Gwen, Free Spirit",subtype(creature,"Human")).
printed("Spider-Gwen, Free Spirit",subtype(creature,"Hero")).
printed("Spider-Gwen, Free Spirit",color(r)).
printed("Spider-Gwen, Free Spirit",keyword("reach")).
printed("Spider-Gwen, Free Spirit",ability(("Spider-Gwen, Free Spirit",1))).
ability(("Spider-Gwen, Free Spirit",1),triggered).

card("Spider-Ham, Peter Porker").
legal("Spider-Ham, Peter Porker").
printed_size("Spider-Ham, Peter Porker",2,2).
mana_value("Spider-Ham, Peter Porker",2).
cost_symbol("Spider-Ham, Peter Porker",1,g).
identity("Spider-Ham, Peter Porker",g).
printed("Spider-Ham, Peter Porker",supertype(legendary)).
printed("Spider-Ham, Peter Porker",type(creature)).
printed("Spider-Ham, Peter Porker",subtype(creature,"Spider")).
printed("Spider-Ham, Peter Porker",subtype(creature,"Boar")).
printed("Spider-Ham, Peter Porker",subtype(creature,"Hero")).
printed("Spider-Ham, Peter Porker",color(g)).
printed("Spider-Ham, Peter Porker",ability(("Spider-Ham, Peter Porker",1))).
ability(("Spider-Ham, Peter Porker",1),triggered).
printed("Spider-Ham, Peter Porker",ability(("Spider-Ham, Peter Porker",2))).
ability(("Spider-Ham, Peter Porker",2),static).
continuous(("Spider-Ham, Peter Porker",2),1,filter(except(battlefield(you),self),either(either(either(either(either(either(either(either(either(either(either(either(either(either(either(either(either(subtype(creature,"Spider"),subtype(creature,"Boar")),subtype(creature,"Bat")),subtype(creature,"Bear")),subtype(creature,"Bird")),subtype(creature,"Cat")),subtype(creature,"Dog")),subtype(creature,"Frog")),subtype(creature,"Jackal")),subtype(creature,"Lizard")),subtype(creature,"Mouse")),subtype(creature,"Otter")),subtype(creature,"Rabbit")),subtype(creature,"Raccoon")),subtype(creature,"Rat")),subtype(creature,"Squirrel")),subtype(creature,"Turtle")),subtype(creature,"Wolf"))),always).
change(("Spider-Ham, Peter Porker",2),1,boost(1,1)).

card("Spider-Islanders").
legal("Spider-Islanders").
printed_size("Spider-Islanders",4,3).
mana_value("Spider-Islanders",4).
cost_symbol("Spider-Islanders",1,r).
identity("Spider-Islanders",r).
printed("Spider-Islanders",type(creature)).
printed("Spider-Islanders",subtype(creature,"Spider")).
printed("Spider-Islanders",subtype(creature,"Horror")).
printed("Spider-Islanders",subtype(creature,"Citizen")).
printed("Spider-Islanders",color(r)).
printed("Spider-Islanders",keyword("mayhem")).

card("Spider-Man 2099").
legal("Spider-Man 2099").
printed_size("Spider-Man 2099",2,3).
mana_value("Spider-Man 2099",2).
cost_symbol("Spider-Man 2099",1,u).
cost_symbol("Spider-Man 2099",2,r).
identity("Spider-Man 2099",u).
identity("Spider-Man 2099",r).
printed("Spider-Man 2099",supertype(legendary)).
printed("Spider-Man 2099",type(creature)).
printed("Spider-Man 2099",subtype(creature,"Spider")).
printed("Spider-Man 2099",subtype(creature,"Human")).
printed("Spider-Man 2099",subtype(creature,"Hero")).
printed("Spider-Man 2099",color(u)).
printed("Spider-Man 2099",color(r)).
printed("Spider-Man 2099",keyword("double strike")).
printed("Spider-Man 2099",keyword("vigilance")).
printed("Spider-Man 2099",ability(("Spider-Man 2099",1))).
ability(("Spider-Man 2099",1),static).
printed("Spider-Man 2099",ability(("Spider-Man 2099",2))).
ability(("Spider-Man 2099",2),triggered).
targeted(("Spider-Man 2099",2)).

card("Spider-Man 2099, Miguel O'Hara").
legal("Spider-Man 2099, Miguel O'Hara").
printed_size("Spider-Man 2099, Miguel O'Hara",4,4).
mana_value("Spider-Man 2099, Miguel O'Hara",5).
cost_symbol("Spider-Man 2099, Miguel O'Hara",1,u).
identity("Spider-Man 2099, Miguel O'Hara",u).
printed("Spider-Man 2099, Miguel O'Hara",supertype(legendary)).
printed("Spider-Man 2099, Miguel O'Hara",type(creature)).
printed("Spider-Man 2099, Miguel O'Hara",subtype(creature,"Spider")).
printed("Spider-Man 2099, Miguel O'Hara",subtype(creature,"Human")).
printed("Spider-Man 2099, Miguel O'Hara",subtype(creature,"Hero")).
printed("Spider-Man 2099, Miguel O'Hara",color(u)).
printed("Spider-Man 2099, Miguel O'Hara",ability(("Spider-Man 2099, Miguel O'Hara",1))).
ability(("Spider-Man 2099, Miguel O'Hara",1),triggered).
targeted(("Spider-Man 2099, Miguel O'Hara",1)).
printed("Spider-Man 2099, Miguel O'Hara",ability(("Spider-Man 2099, Miguel O'Hara",2))).
ability(("Spider-Man 2099, Miguel O'Hara",2),triggered).

card("Spider-Man, Brooklyn Visionary").
legal("Spider-Man, Brooklyn Visionary").
printed_size("Spider-Man, Brooklyn Visionary",4,3).
mana_value("Spider-Man, Brooklyn Visionary",5).
cost_symbol("Spider-Man, Brooklyn Visionary",1,g).
identity("Spider-Man, Brooklyn Visionary",g).
printed("Spider-Man, Brooklyn Visionary",supertype(legendary)).
printed("Spider-Man, Brooklyn Visionary",type(creature)).
printed("Spider-Man, Brooklyn Visionary",subtype(creature,"Spider")).
printed("Spider-Man, Brooklyn Visionary",subtype(creature,"Human")).
printed("Spider-Man, Brooklyn Visionary",subtype(creature,"Hero")).
printed("Spider-Man, Brooklyn Visionary",color(g)).
printed("Spider-Man, Brooklyn Visionary",keyword("web-slinging")).
printed("Spider-Man, Brooklyn Visionary",ability(("Spider-Man, Brooklyn Visionary",1))).
ability(("Spider-Man, Brooklyn Visionary",1),triggered).

card("Spider-Man, Hometown Hero").
printed_size("Spider-Man, Hometown Hero",5,4).
mana_value("Spider-Man, Hometown Hero",5).
cost_symbol("Spider-Man, Hometown Hero",1,r).
identity("Spider-Man, Hometown Hero",r).
printed("Spider-Man, Hometown Hero",supertype(legendary)).
printed("Spider-Man, Hometown Hero",type(creature)).
printed("Spider-Man, Hometown Hero",subtype(creature,"Spider")).
printed("Spider-Man, Hometown Hero",subtype(creature,"Human")).
printed("Spider-Man, Hometown Hero",subtype(creature,"Hero")).
printed("Spider-Man, Hometown Hero",color(r)).
printed("Spider-Man, Hometown Hero",keyword("reach")).
printed("Spider-Man, Hometown Hero",ability(("Spider-Man, Hometown Hero",1))).
ability(("Spider-Man, Hometown Hero",1),triggered).
targeted(("Spider-Man, Hometown Hero",1)).

card("Spider-Man India").
legal("Spider-Man India").
printed_size("Spider-Man India",4,4).
mana_value("Spider-Man India",5).
cost_symbol("Spider-Man India",1,g).
cost_symbol("Spider-Man India",2,w).
identity("Spider-Man India",w).
identity("Spider-Man India",g).
printed("Spider-Man India",supertype(legendary)).
printed("Spider-Man India",type(creature)).
printed("Spider-Man India",subtype(creature,"Spider")).
printed("Spider-Man India",subtype(creature,"Human")).
printed("Spider-Man India",subtype(creature,"Hero")).
printed("Spider-Man India",color(w)).
printed("Spider-Man India",color(g)).
printed("Spider-Man India",keyword("web-slinging")).
printed("Spider-Man India",ability(("Spider-Man India",1))).
ability(("Spider-Man India",1),triggered).
targeted(("Spider-Man India",1)).
lasting(("Spider-Man India",1)).
continuous(("Spider-Man India",1),1,filter(target,anything),always).
change(("Spider-Man India",1),1,add(keyword("flying"))).

card("Spider-Man, Miles Morales").
legal("Spider-Man, Miles Morales").
printed_size("Spider-Man, Miles Morales",5,5).
mana_value("Spider-Man, Miles Morales",6).
cost_symbol("Spider-Man, Miles Morales",1,g).
cost_symbol("Spider-Man, Miles Morales",2,g).
identity("Spider-Man, Miles Morales",g).
printed("Spider-Man, Miles Morales",supertype(legendary)).
printed("Spider-Man, Miles Morales",type(creature)).
printed("Spider-Man, Miles Morales",subtype(creature,"Spider")).
printed("Spider-Man, Miles Morales",subtype(creature,"Human")).
printed("Spider-Man, Miles Morales",subtype(creature,"Hero")).
printed("Spider-Man, Miles Morales",color(g)).
printed("Spider-Man, Miles Morales",keyword("vigilance")).
printed("Spider-Man, Miles Morales",keyword("trample")).
printed("Spider-Man, Miles Morales",ability(("Spider-Man, Miles Morales",1))).
ability(("Spider-Man, Miles Morales",1),triggered).
lasting(("Spider-Man, Miles Morales",1)).
continuous(("Spider-Man, Miles Morales",1),1,filter(target,anything),always).
change(("Spider-Man, Miles Morales",1),1,add(keyword("trample"))).

card("Spider-Man, New Champion").
printed_size("Spider-Man, New Champion",3,3).
mana_value("Spider-Man, New Champion",3).
cost_symbol("Spider-Man, New Champion",1,r).
identity("Spider-Man, New Champion",r).
printed("Spider-Man, New Champion",supertype(legendary)).
printed("Spider-Man, New Champion",type(creature)).
printed("Spider-Man, New Champion",subtype(creature,"Spider")).
printed("Spider-Man, New Champion",subtype(creature,"Human")).
printed("Spider-Man, New Champion",subtype(creature,"Hero")).
printed("Spider-Man, New Champion",color(r)).
printed("Spider-Man, New Champion",keyword("reach")).
printed("Spider-Man, New Champion",ability(("Spider-Man, New Champion",1))).
ability(("Spider-Man, New Champion",1),triggered).
targeted(("Spider-Man, New Champion",1)).

card("Spider-Man No More").
legal("Spider-Man No More").
mana_value("Spider-Man No More",2).
cost_symbol("Spider-Man No More",1,u).
identity("Spider-Man No More",u).
printed("Spider-Man No More",type(enchantment)).
printed("Spider-Man No More",subtype(enchantment,"Aura")).
printed("Spider-Man No More",color(u)).
printed("Spider-Man No More",keyword("enchant")).
printed("Spider-Man No More",ability(("Spider-Man No More",1))).
ability(("Spider-Man No More",1),static).
printed("Spider-Man No More",ability(("Spider-Man No More",2))).
ability(("Spider-Man No More",2),static).
continuous(("Spider-Man No More",2),1,filter(attached,anything),always).
change(("Spider-Man No More",2),1,clear(subtypes(creature))).
change(("Spider-Man No More",2),1,add(subtype(creature,"Citizen"))).
change(("Spider-Man No More",2),1,set_size(1,1)).
change(("Spider-Man No More",2),1,add(keyword("defender"))).
change(("Spider-Man No More",2),1,clear(abilities)).

card("Spider-Man Noir").
legal("Spider-Man Noir").
printed_size("Spider-Man Noir",4,4).
mana_value("Spider-Man Noir",5).
cost_symbol("Spider-Man Noir",1,b).
identity("Spider-Man Noir",b).
printed("Spider-Man Noir",supertype(legendary)).
printed("Spider-Man Noir",type(creature)).
printed("Spider-Man Noir",subtype(creature,"Spider")).
printed("Spider-Man Noir",subtype(creature,"Human")).
printed("Spider-Man Noir",subtype(creature,"Hero")).
printed("Spider-Man Noir",color(b)).
printed("Spider-Man Noir",keyword("menace")).
printed("Spider-Man Noir",ability(("Spider-Man Noir",1))).
ability(("Spider-Man Noir",1),triggered).

card("Spider-Man, Peter Parker").
legal("Spider-Man, Peter Parker").
printed_size("Spider-Man, Peter Parker",4,4).
mana_value("Spider-Man, Peter Parker",5).
cost_symbol("Spider-Man, Peter Parker",1,w).
cost_symbol("Spider-Man, Peter Parker",2,w).
identity("Spider-Man, Peter Parker",w).
printed("Spider-Man, Peter Parker",supertype(legendary)).
printed("Spider-Man, Peter Parker",type(creature)).
printed("Spider-Man, Peter Parker",subtype(creature,"Spider")).
printed("Spider-Man, Peter Parker",subtype(creature,"Human")).
printed("Spider-Man, Peter Parker",subtype(creature,"Hero")).
printed("Spider-Man, Peter Parker",color(w)).
printed("Spider-Man, Peter Parker",keyword("flying")).
printed("Spider-Man, Peter Parker",ability(("Spider-Man, Peter Parker",1))).
ability(("Spider-Man, Peter Parker",1),triggered).
targeted(("Spider-Man, Peter Parker",1)).
lasting(("Spider-Man, Peter Parker",1)).
continuous(("Spider-Man, Peter Parker",1),1,filter(target,anything),always).
change(("Spider-Man, Peter Parker",1),1,add(keyword("indestructible"))).

card("Spider-Man, To the Rescue").
printed_size("Spider-Man, To the Rescue",3,2).
mana_value("Spider-Man, To the Rescue",3).
cost_symbol("Spider-Man, To the Rescue",1,g).
cost_symbol("Spider-Man, To the Rescue",1,w).
identity("Spider-Man, To the Rescue",w).
identity("Spider-Man, To the Rescue",g).
printed("Spider-Man, To the Rescue",supertype(legendary)).
printed("Spider-Man, To the Rescue",type(creature)).
printed("Spider-Man, To the Rescue",subtype(creature,"Spider")).
printed("Spider-Man, To the Rescue",subtype(creature,"Human")).
printed("Spider-Man, To the Rescue",subtype(creature,"Hero")).
printed("Spider-Man, To the Rescue",color(w)).
printed("Spider-Man, To the Rescue",color(g)).
printed("Spider-Man, To the Rescue",keyword("flash")).
printed("Spider-Man, To the Rescue",keyword("vigilance")).
printed("Spider-Man, To the Rescue",keyword("reach")).
printed("Spider-Man, To the Rescue",ability(("Spider-Man, To the Rescue",1))).
ability(("Spider-Man, To the Rescue",1),triggered).
lasting(("Spider-Man, To the Rescue",1)).
continuous(("Spider-Man, To the Rescue",1),1,filter(target,anything),always).
change(("Spider-Man, To the Rescue",1),1,add(keyword("indestructible"))).

card("Spider-Man, Web-Slinger").
legal("Spider-Man, Web-Slinger").
printed_size("Spider-Man, Web-Slinger",3,3).
mana_value("Spider-Man, Web-Slinger",3).
cost_symbol("Spider-Man, Web-Slinger",1,w).
identity("Spider-Man, Web-Slinger",w).
printed("Spider-Man, Web-Slinger",supertype(legendary)).
printed("Spider-Man, Web-Slinger",type(creature)).
printed("Spider-Man, Web-Slinger",subtype(creature,"Spider")).
printed("Spider-Man, Web-Slinger",subtype(creature,"Human")).
printed("Spider-Man, Web-Slinger",subtype(creature,"Hero")).
printed("Spider-Man, Web-Slinger",color(w)).
printed("Spider-Man, Web-Slinger",keyword("web-slinging")).

card("Spider-Man, Web-Spinner").
printed_size("Spider-Man, Web-Spinner",2,3).
mana_value("Spider-Man, Web-Spinner",4).
cost_symbol("Spider-Man, Web-Spinner",1,r).
identity("Spider-Man, Web-Spinner",r).
printed("Spider-Man, Web-Spinner",supertype(legendary)).
printed("Spider-Man, Web-Spinner",type(creature)).
printed("Spider-Man, Web-Spinner",subtype(creature,"Spider")).
printed("Spider-Man, Web-Spinner",subtype(creature,"Human")).
printed("Spider-Man, Web-Spinner",subtype(creature,"Hero")).
printed("Spider-Man, Web-Spinner",color(r)).
printed("Spider-Man, Web-Spinner",keyword("double strike")).
printed("Spider-Man, Web-Spinner",keyword("haste")).
printed("Spider-Man, Web-Spinner",ability(("Spider-Man, Web-Spinner",1))).
ability(("Spider-Man, Web-Spinner",1),triggered).
targeted(("Spider-Man, Web-Spinner",1)).

card("Spider Manifestation").
legal("Spider Manifestation").
printed_size("Spider Manifestation",2,2).
mana_value("Spider Manifestation",2).
cost_symbol("Spider Manifestation",1,r).
cost_symbol("Spider Manifestation",1,g).
identity("Spider Manifestation",r).
identity("Spider Manifestation",g).
printed("Spider Manifestation",type(creature)).
printed("Spider Manifestation",subtype(creature,"Spider")).
printed("Spider Manifestation",subtype(creature,"Avatar")).
printed("Spider Manifestation",color(r)).
printed("Spider Manifestation",color(g)).
printed("Spider Manifestation",keyword("reach")).
printed("Spider Manifestation",ability(("Spider Manifestation",1))).
ability(("Spider Manifestation",1),activated).
tap_cost(("Spider Manifestation",1)).
adds(("Spider Manifestation",1),mana(or(r,g),1)).
printed("Spider Manifestation",ability(("Spider Manifestation",2))).
ability(("Spider Manifestation",2),triggered).

card("Spider-Mobile").
legal("Spider-Mobile").
printed_size("Spider-Mobile",3,3).
mana_value("Spider-Mobile",3).
printed("Spider-Mobile",type(artifact)).
printed("Spider-Mobile",subtype(artifact,"Vehicle")).
printed("Spider-Mobile",keyword("trample")).
printed("Spider-Mobile",keyword("crew")).
printed("Spider-Mobile",ability(("Spider-Mobile",1))).
ability(("Spider-Mobile",1),triggered).
lasting(("Spider-Mobile",1)).
unmodelled(("Spider-Mobile",1),size,filter(target,anything)).
printed("Spider-Mobile",ability(("Spider-Mobile",2))).
ability(("Spider-Mobile",2),activated).
lasting(("Spider-Mobile",2)).
on_source(("Spider-Mobile",2)).
continuous(("Spider-Mobile",2),1,filter(target,anything),always).
change(("Spider-Mobile",2),1,add(type(artifact))).
change(("Spider-Mobile",2),1,add(type(creature))).

card("Spider-Punk").
legal("Spider-Punk").
printed_size("Spider-Punk",2,1).
mana_value("Spider-Punk",2).
cost_symbol("Spider-Punk",1,r).
identity("Spider-Punk",r).
printed("Spider-Punk",supertype(legendary)).
printed("Spider-Punk",type(creature)).
printed("Spider-Punk",subtype(creature,"Spider")).
printed("Spider-Punk",subtype(creature,"Human")).
printed("Spider-Punk",subtype(creature,"Hero")).
printed("Spider-Punk",color(r)).
printed("Spider-Punk",keyword("riot")).
printed("Spider-Punk",ability(("Spider-Punk",1))).
ability(("Spider-Punk",1),static).
continuous(("Spider-Punk",1),1,filter(except(battlefield(you),self),subtype(creature,"Spider")),always).
change(("Spider-Punk",1),1,add(keyword("riot"))).
printed("Spider-Punk",ability(("Spider-Punk",2))).
ability(("Spider-Punk",2),static).
printed("Spider-Punk",ability(("Spider-Punk",3))).
ability(("Spider-Punk",3),static).

card("Spider-Rex, Daring Dino").
legal("Spider-Rex, Daring Dino").
printed_size("Spider-Rex, Daring Dino",6,6).
mana_value("Spider-Rex, Daring Dino",6).
cost_symbol("Spider-Rex, Daring Dino",1,g).
cost_symbol("Spider-Rex, Daring Dino",2,g).
identity("Spider-Rex, Daring Dino",g).
printed("Spider-Rex, Daring Dino",supertype(legendary)).
printed("Spider-Rex, Daring Dino",type(creature)).
printed("Spider-Rex, Daring Dino",subtype(creature,"Spider")).
printed("Spider-Rex, Daring Dino",subtype(creature,"Dinosaur")).
printed("Spider-Rex, Daring Dino",subtype(creature,"Hero")).
printed("Spider-Rex, Daring Dino",color(g)).
printed("Spider-Rex, Daring Dino",keyword("reach")).
printed("Spider-Rex, Daring Dino",keyword("trample")).
printed("Spider-Rex, Daring Dino",keyword("ward")).

card("Spider-Sense").
legal("Spider-Sense").
mana_value("Spider-Sense",2).
cost_symbol("Spider-Sense",1,u).
identity("Spider-Sense",u).
printed("Spider-Sense",type(instant)).
printed("Spider-Sense",color(u)).
printed("Spider-Sense",keyword("web-slinging")).
printed("Spider-Sense",ability(("Spider-Sense",1))).
ability(("Spider-Sense",1),spell).
targeted(("Spider-Sense",1)).

card("Spider-Slayer, Hatred Honed").
legal("Spider-Slayer, Hatred Honed").
printed_size("Spider-Slayer, Hatred Honed",2,1).
mana_value("Spider-Slayer, Hatred Honed",2).
printed("Spider-Slayer, Hatred Honed",supertype(legendary)).
printed("Spider-Slayer, Hatred Honed",type(artifact)).
printed("Spider-Slayer, Hatred Honed",type(creature)).
printed("Spider-Slayer, Hatred Honed",subtype(creature,"Human")).
printed("Spider-Slayer, Hatred Honed",subtype(creature,"Villain")).
printed("Spider-Slayer, Hatred Honed",ability(("Spider-Slayer, Hatred Honed",1))).
ability(("Spider-Slayer, Hatred Honed",1),triggered).
printed("Spider-Slayer, Hatred Honed",ability(("Spider-Slayer, Hatred Honed",2))).
ability(("Spider-Slayer, Hatred Honed",2),activated).

card("Spider Spawning").
legal("Spider Spawning").
mana_value("Spider Spawning",5).
cost_symbol("Spider Spawning",1,g).
identity("Spider Spawning",b).
identity("Spider Spawning",g).
printed("Spider Spawning",type(sorcery)).
printed("Spider Spawning",color(g)).
printed("Spider Spawning",keyword("flashback")).
printed("Spider Spawning",ability(("Spider Spawning",1))).
ability(("Spider Spawning",1),spell).

card("Spider-Suit").
legal("Spider-Suit").
mana_value("Spider-Suit",1).
printed("Spider-Suit",type(artifact)).
printed("Spider-Suit",subtype(artifact,"Equipment")).
printed("Spider-Suit",keyword("equip")).
printed("Spider-Suit",ability(("Spider-Suit",1))).
ability(("Spider-Suit",1),static).
continuous(("Spider-Suit",1),1,filter(attached,anything),always).
change(("Spider-Suit",1),1,boost(2,2)).
change(("Spider-Suit",1),1,add(subtype(creature,"Spider"))).
change(("Spider-Suit",1),1,add(subtype(creature,"Hero"))).
printed("Spider-Suit",ability(("Spider-Suit",2))).
ability(("Spider-Suit",2),activated).
targeted(("Spider-Suit",2)).

card("Spider-UK").
legal("Spider-UK").
printed_size("Spider-UK",3,4).
mana_value("Spider-UK",4).
cost_symbol("Spider-UK",1,w).
identity("Spider-UK",w).
printed("Spider-UK",supertype(legendary)).
printed("Spider-UK",type(creature)).
printed("Spider-UK",subtype(creature,"Spider")).
printed("Spider-UK",subtype(creature,"Human")).
printed("Spider-UK",subtype(creature,"Hero")).
printed("Spider-UK",color(w)).
printed("Spider-UK",keyword("web-slinging")).
printed("Spider-UK",ability(("Spider-UK",1))).
ability(("Spider-UK",1),triggered).

card("Spider Umbra").
legal("Spider Umbra").
mana_value("Spider Umbra",1).
cost_symbol("Spider Umbra",1,g).
identity("Spider Umbra",g).
printed("Spider Umbra",type(enchantment)).
printed("Spider Umbra",subtype(enchantment,"Aura")).
printed("Spider Umbra",color(g)).
printed("Spider Umbra",keyword("enchant")).
printed("Spider Umbra",keyword("umbra armor")).
printed("Spider Umbra",ability(("Spider Umbra",1))).
ability(("Spider Umbra",1),static).
printed("Spider Umbra",ability(("Spider Umbra",2))).
ability(("Spider Umbra",2),static).
continuous(("Spider Umbra",2),1,filter(attached,anything),always).
change(("Spider Umbra",2),1,boost(1,1)).
change(("Spider Umbra",2),1,add(keyword("reach"))).

card("Spider-Verse").
legal("Spider-Verse").
mana_value("Spider-Verse",5).
cost_symbol("Spider-Verse",1,r).
cost_symbol("Spider-Verse",2,r).
identity("Spider-Verse",r).
printed("Spider-Verse",type(enchantment)).
printed("Spider-Verse",color(r)).
printed("Spider-Verse",ability(("Spider-Verse",1))).
ability(("Spider-Verse",1),static).
printed("Spider-Verse",ability(("Spider-Verse",2))).
ability(("Spider-Verse",2),triggered).
lasting(("Spider-Verse",2)).
continuous(("Spider-Verse",2),1,filter(target,anything),always).
change(("Spider-Verse",2),1,add(keyword("haste"))).

card("Spider-Woman, Secret Agent").
printed_size("Spider-Woman, Secret Agent",1,4).
mana_value("Spider-Woman, Secret Agent",4).
cost_symbol("Spider-Woman, Secret Agent",1,w).
cost_symbol("Spider-Woman, Secret Agent",1,u).
identity("Spider-Woman, Secret Agent",w).
identity("Spider-Woman, Secret Agent",u).
printed("Spider-Woman, Secret Agent",supertype(legendary)).
printed("Spider-Woman, Secret Agent",type(creature)).
printed("Spider-Woman, Secret Agent",subtype(creature,"Spider")).
printed("Spider-Woman, Secret Agent",subtype(creature,"Human")).
printed("Spider-Woman, Secret Agent",subtype(creature,"Spy")).
printed("Spider-Woman, Secret Agent",subtype(creature,"Hero")).
printed("Spider-Woman, Secret Agent",color(w)).
printed("Spider-Woman, Secret Agent",color(u)).
printed("Spider-Woman, Secret Agent",keyword("flash")).
printed("Spider-Woman, Secret Agent",ability(("Spider-Woman, Secret Agent",1))).
ability(("Spider-Woman, Secret Agent",1),triggered).
targeted(("Spider-Woman, Secret Agent",1)).

card("Spider-Woman, Stunning Savior").
legal("Spider-Woman, Stunning Savior").
printed_size("Spider-Woman, Stunning Savior",2,2).
mana_value("Spider-Woman, Stunning Savior",2).
cost_symbol("Spider-Woman, Stunning Savior",1,w).
cost_symbol("Spider-Woman, Stunning Savior",1,u).
identity("Spider-Woman, Stunning Savior",w).
identity("Spider-Woman, Stunning Savior",u).
printed("Spider-Woman, Stunning Savior",supertype(legendary)).
printed("Spider-Woman, Stunning Savior",type(creature)).
printed("Spider-Woman, Stunning Savior",subtype(creature,"Spider")).
printed("Spider-Woman, Stunning Savior",subtype(creature,"Human")).
printed("Spider-Woman, Stunning Savior",subtype(creature,"Hero")).
printed("Spider-Woman, Stunning Savior",color(w)).
printed("Spider-Woman, Stunning Savior",color(u)).
printed("Spider-Woman, Stunning Savior",keyword("flying")).
printed("Spider-Woman, Stunning Savior",ability(("Spider-Woman, Stunning Savior",1))).
ability(("Spider-Woman, Stunning Savior",1),static).

card("Spiders-Man, Heroic Horde").
legal("Spiders-Man, Heroic Horde").
printed_size("Spiders-Man, Heroic Horde",2,3).
mana_value("Spiders-Man, Heroic Horde",2).
cost_symbol("Spiders-Man, Heroic Horde",1,g).
identity("Spiders-Man, Heroic Horde",g).
printed("Spiders-Man, Heroic Horde",supertype(legendary)).
printed("Spiders-Man, Heroic Horde",type(creature)).
printed("Spiders-Man, Heroic Horde",subtype(creature,"Spider")).
printed("Spiders-Man, Heroic Horde",subtype(creature,"Hero")).
printed("Spiders-Man, Heroic Horde",color(g)).
printed("Spiders-Man, Heroic Horde",keyword("web-slinging")).
printed("Spiders-Man, Heroic Horde",ability(("Spiders-Man, Heroic Horde",1))).
ability(("Spiders-Man, Heroic Horde",1),triggered).

card("Spidersilk Armor").
legal("Spidersilk Armor").
mana_value("Spidersilk Armor",3).
cost_symbol("Spidersilk Armor",1,g).
identity("Spidersilk Armor",g).
printed("Spidersilk Armor",type(enchantment)).
printed("Spidersilk Armor",color(g)).
printed("Spidersilk Armor",ability(("Spidersilk Armor",1))).
ability(("Spidersilk Armor",1),static).
continuous(("Spidersilk Armor",1),1,filter(battlefield(you),type(creature)),always).
change(("Spidersilk Armor",1),1,boost(0,1)).
change(("Spidersilk Armor",1),1,add(keyword("reach"))).

card("Spidersilk Net").
legal("Spidersilk Net").
printed("Spidersilk Net",type(artifact)).
printed("Spidersilk Net",subtype(artifact,"Equipment")).
printed("Spidersilk Net",keyword("equip")).
printed("Spidersilk Net",ability(("Spidersilk Net",1))).
ability(("Spidersilk Net",1),static).
continuous(("Spidersilk Net",1),1,filter(attached,anything),always).
change(("Spidersilk Net",1),1,boost(0,2)).
change(("Spidersilk Net",1),1,add(keyword("reach"))).
printed("Spidersilk Net",ability(("Spidersilk Net",2))).
ability(("Spidersilk Net",2),activated).
targeted(("Spidersilk Net",2)).

card("Spiderwig Boggart").
legal("Spiderwig Boggart").
printed_size("Spiderwig Boggart",2,2).
mana_value("Spiderwig Boggart",3).
cost_symbol("Spiderwig Boggart",1,b).
identity("Spiderwig Boggart",b).
printed("Spiderwig Boggart",type(creature)).
printed("Spiderwig Boggart",subtype(creature,"Goblin")).
printed("Spiderwig Boggart",subtype(creature,"Shaman")).
printed("Spiderwig Boggart",color(b)).
printed("Spiderwig Boggart",ability(("Spiderwig Boggart",1))).
ability(("Spiderwig Boggart",1),triggered).
targeted(("Spiderwig Boggart",1)).
lasting(("Spiderwig Boggart",1)).
continuous(("Spiderwig Boggart",1),1,filter(target,anything),always).
change(("Spiderwig Boggart",1),1,add(keyword("fear"))).

card("Spidery Grasp").
legal("Spidery Grasp").
mana_value("Spidery Grasp",3).
cost_symbol("Spidery Grasp",1,g).
identity("Spidery Grasp",g).
printed("Spidery Grasp",type(instant)).
printed("Spidery Grasp",color(g)).
printed("Spidery Grasp",ability(("Spidery Grasp",1))).
ability(("Spidery Grasp",1),spell).
targeted(("Spidery Grasp",1)).
lasting(("Spidery Grasp",1)).
continuous(("Spidery Grasp",1),1,filter(target,anything),always).
change(("Spidery Grasp",1),1,boost(2,4)).
change(("Spidery Grasp",1),1,add(keyword("reach"))).

card("Spike Breeder").
legal("Spike Breeder").
printed_size("Spike Breeder",0,0).
mana_value("Spike Breeder",4).
cost_symbol("Spike Breeder",1,g).
identity("Spike Breeder",g).
printed("Spike Breeder",type(creature)).
printed("Spike Breeder",subtype(creature,"Spike")).
printed("Spike Breeder",color(g)).
printed("Spike Breeder",ability(("Spike Breeder",1))).
ability(("Spike Breeder",1),static).
printed("Spike Breeder",ability(("Spike Breeder",2))).
ability(("Spike Breeder",2),activated).
targeted(("Spike Breeder",2)).
printed("Spike Breeder",ability(("Spike Breeder",3))).
ability(("Spike Breeder",3),activated).

card("Spike Cannibal").
legal("Spike Cannibal").
printed_size("Spike Cannibal",0,0).
mana_value("Spike Cannibal",3).
cost_symbol("Spike Cannibal",1,b).
cost_symbol("Spike Cannibal",2,b).
identity("Spike Cannibal",b).
printed("Spike Cannibal",type(creature)).
printed("Spike Cannibal",subtype(creature,"Spike")).
printed("Spike Cannibal",color(b)).
printed("Spike Cannibal",ability(("Spike Cannibal",1))).
ability(("Spike Cannibal",1),static).
printed("Spike Cannibal",ability(("Spike Cannibal",2))).
ability(("Spike Cannibal",2),triggered).

card("Spike Colony").
legal("Spike Colony").
printed_size("Spike Colony",0,0).
mana_value("Spike Colony",5).
cost_symbol("Spike Colony",1,g).
identity("Spike Colony",g).
printed("Spike Colony",type(creature)).
printed("Spike Colony",subtype(creature,"Spike")).
printed("Spike Colony",color(g)).
printed("Spike Colony",ability(("Spike Colony",1))).
ability(("Spike Colony",1),static).
printed("Spike Colony",ability(("Spike Colony",2))).
ability(("Spike Colony",2),activated).
targeted(("Spike Colony",2)).

card("Spike Drone").
legal("Spike Drone").
printed_size("Spike Drone",0,0).
mana_value("Spike Drone",1).
cost_symbol("Spike Drone",1,g).
identity("Spike Drone",g).
printed("Spike Drone",type(creature)).
printed("Spike Drone",subtype(creature,"Spike")).
printed("Spike Drone",subtype(creature,"Drone")).
printed("Spike Drone",color(g)).
printed("Spike Drone",ability(("Spike Drone",1))).
ability(("Spike Drone",1),static).
printed("Spike Drone",ability(("Spike Drone",2))).
ability(("Spike Drone",2),activated).
targeted(("Spike Drone",2)).

card("Spike Feeder").
legal("Spike Feeder").
printed_size("Spike Feeder",0,0).
mana_value("Spike Feeder",3).
cost_symbol("Spike Feeder",1,g).
cost_symbol("Spike Feeder",2,g).
identity("Spike Feeder",g).
printed("Spike Feeder",type(creature)).
printed("Spike Feeder",subtype(creature,"Spike")).
printed("Spike Feeder",color(g)).
printed("Spike Feeder",ability(("Spike Feeder",1))).
ability(("Spike Feeder",1),static).
printed("Spike Feeder",ability(("Spike Feeder",2))).
ability(("Spike Feeder",2),activated).
targeted(("Spike Feeder",2)).
printed("Spike Feeder",ability(("Spike Feeder",3))).
ability(("Spike Feeder",3),activated).

card("Spike Hatcher").
legal("Spike Hatcher").
printed_size("Spike Hatcher",0,0).
mana_value("Spike Hatcher",7).
cost_symbol("Spike Hatcher",1,g).
identity("Spike Hatcher",g).
printed("Spike Hatcher",type(creature)).
printed("Spike Hatcher",subtype(creature,"Spike")).
printed("Spike Hatcher",color(g)).
printed("Spike Hatcher",ability(("Spike Hatcher",1))).
ability(("Spike Hatcher",1),static).
printed("Spike Hatcher",ability(("Spike Hatcher",2))).
ability(("Spike Hatcher",2),activated).
targeted(("Spike Hatcher",2)).
printed("Spike Hatcher",ability(("Spike Hatcher",3))).
ability(("Spike Hatcher",3),activated).

card("Spike Jester").
legal("Spike Jester").
printed_size("Spike Jester",3,1).
mana_value("Spike Jester",2).
cost_symbol("Spike Jester",1,b).
cost_symbol("Spike Jester",2,r).
identity("Spike Jester",b).
identity("Spike Jester",r).
printed("Spike Jester",type(creature)).
printed("Spike Jester",subtype(creature,"Goblin")).
printed("Spike Jester",subtype(creature,"Warrior")).
printed("Spike Jester",color(b)).
printed("Spike Jester",color(r)).
printed("Spike Jester",keyword("haste")).

card("Spike Rogue").
legal("Spike Rogue").
printed_size("Spike Rogue",0,0).
mana_value("Spike Rogue",3).
cost_symbol("Spike Rogue",1,g).
cost_symbol("Spike Rogue",2,g).
identity("Spike Rogue",g).
printed("Spike Rogue",type(creature)).
printed("Spike Rogue",subtype(creature,"Spike")).
printed("Spike Rogue",color(g)).
printed("Spike Rogue",ability(("Spike Rogue",1))).
ability(("Spike Rogue",1),static).
printed("Spike Rogue",ability(("Spike Rogue",2))).
ability(("Spike Rogue",2),activated).
targeted(("Spike Rogue",2)).
printed("Spike Rogue",ability(("Spike Rogue",3))).
ability(("Spike Rogue",3),activated).

card("Spike Soldier").
legal("Spike Soldier").
printed_size("Spike Soldier",0,0).
mana_value("Spike Soldier",4).
cost_symbol("Spike Soldier",1,g).
cost_symbol("Spike Soldier",2,g).
identity("Spike Soldier",g).
printed("Spike Soldier",type(creature)).
printed("Spike Soldier",subtype(creature,"Spike")).
printed("Spike Soldier",subtype(creature,"Soldier")).
printed("Spike Soldier",color(g)).
printed("Spike Soldier",ability(("Spike Soldier",1))).
ability(("Spike Soldier",1),static).
printed("Spike Soldier",ability(("Spike Soldier",2))).
ability(("Spike Soldier",2),activated).
targeted(("Spike Soldier",2)).
printed("Spike Soldier",ability(("Spike Soldier",3))).
ability(("Spike Soldier",3),activated).
lasting(("Spike Soldier",3)).
on_source(("Spike Soldier",3)).
continuous(("Spike Soldier",3),1,filter(target,anything),always).
change(("Spike Soldier",3),1,boost(2,2)).

card("Spike-Tailed Ceratops").
legal("Spike-Tailed Ceratops").
printed_size("Spike-Tailed Ceratops",4,4).
mana_value("Spike-Tailed Ceratops",5).
cost_symbol("Spike-Tailed Ceratops",1,g).
identity("Spike-Tailed Ceratops",g).
printed("Spike-Tailed Ceratops",type(creature)).
printed("Spike-Tailed Ceratops",subtype(creature,"Dinosaur")).
printed("Spike-Tailed Ceratops",color(g)).
printed("Spike-Tailed Ceratops",ability(("Spike-Tailed Ceratops",1))).
ability(("Spike-Tailed Ceratops",1),static).

card("Spike Tiller").
legal("Spike Tiller").
printed_size("Spike Tiller",0,0).
mana_value("Spike Tiller",5).
cost_symbol("Spike Tiller",1,g).
cost_symbol("Spike Tiller",2,g).
identity("Spike Tiller",g).
printed("Spike Tiller",type(creature)).
printed("Spike Tiller",subtype(creature,"Spike")).
printed("Spike Tiller",color(g)).
printed("Spike Tiller",ability(("Spike Tiller",1))).
ability(("Spike Tiller",1),static).
printed("Spike Tiller",ability(("Spike Tiller",2))).
ability(("Spike Tiller",2),activated).
targeted(("Spike Tiller",2)).
printed("Spike Tiller",ability(("Spike Tiller",3))).
ability(("Spike Tiller",3),activated).
targeted(("Spike Tiller",3)).
lasting(("Spike Tiller",3)).
continuous(("Spike Tiller",3),1,filter(target,anything),always).
change(("Spike Tiller",3),1,add(type(creature))).
change(("Spike Tiller",3),1,set_size(2,2)).

card("Spike, Tournament Grinder").
printed_size("Spike, Tournament Grinder",1,1).
mana_value("Spike, Tournament Grinder",4).
cost_symbol("Spike, Tournament Grinder",1,b).
cost_symbol("Spike, Tournament Grinder",2,b).
identity("Spike, Tournament Grinder",b).
printed("Spike, Tournament Grinder",supertype(legendary)).
printed("Spike, Tournament Grinder",type(creature)).
printed("Spike, Tournament Grinder",subtype(creature,"Human")).
printed("Spike, Tournament Grinder",subtype(creature,"Gamer")).
printed("Spike, Tournament Grinder",color(b)).
printed("Spike, Tournament Grinder",ability(("Spike, Tournament Grinder",1))).
ability(("Spike, Tournament Grinder",1),activated).

card("Spike Weaver").
legal("Spike Weaver").
printed_size("Spike Weaver",0,0).
mana_value("Spike Weaver",4).
cost_symbol("Spike Weaver",1,g).
cost_symbol("Spike Weaver",2,g).
identity("Spike Weaver",g).
printed("Spike Weaver",type(creature)).
printed("Spike Weaver",subtype(creature,"Spike")).
printed("Spike Weaver",color(g)).
printed("Spike Weaver",ability(("Spike Weaver",1))).
ability(("Spike Weaver",1),static).
printed("Spike Weaver",ability(("Spike Weaver",2))).
ability(("Spike Weaver",2),activated).
targeted(("Spike Weaver",2)).
printed("Spike Weaver",ability(("Spike Weaver",3))).
ability(("Spike Weaver",3),activated).

card("Spike Worker").
legal("Spike Worker").
printed_size("Spike Worker",0,0).
mana_value("Spike Worker",3).
cost_symbol("Spike Worker",1,g).
identity("Spike Worker",g).
printed("Spike Worker",type(creature)).
printed("Spike Worker",subtype(creature,"Spike")).
printed("Spike Worker",color(g)).
printed("Spike Worker",ability(("Spike Worker",1))).
ability(("Spike Worker",1),static).
printed("Spike Worker",ability(("Spike Worker",2))).
ability(("Spike Worker",2),activated).
targeted(("Spike Worker",2)).

card("Spiked Baloth").
legal("Spiked Baloth").
printed_size("Spiked Baloth",4,2).
mana_value("Spiked Baloth",4).
cost_symbol("Spiked Baloth",1,g).
identity("Spiked Baloth",g).
printed("Spiked Baloth",type(creature)).
printed("Spiked Baloth",subtype(creature,"Beast")).
printed("Spiked Baloth",color(g)).
printed("Spiked Baloth",keyword("trample")).

card("Spiked Corridor").
legal("Spiked Corridor").
mana_value("Spiked Corridor",4).
cost_symbol("Spiked Corridor",1,r).
identity("Spiked Corridor",r).
printed("Spiked Corridor",type(enchantment)).
printed("Spiked Corridor",subtype(enchantment,"Room")).
printed("Spiked Corridor",color(r)).
printed("Spiked Corridor",ability(("Spiked Corridor",1))).
ability(("Spiked Corridor",1),triggered).
face_of("Spiked Corridor","Spiked Corridor // Torture Pit",1).

card("Spiked Corridor // Torture Pit").
legal("Spiked Corridor // Torture Pit").
mana_value("Spiked Corridor // Torture Pit",8).
cost_symbol("Spiked Corridor // Torture Pit",1,r).
cost_symbol("Spiked Corridor // Torture Pit",2,r).
identity("Spiked Corridor // Torture Pit",r).
printed("Spiked Corridor // Torture Pit",type(enchantment)).
printed("Spiked Corridor // Torture Pit",subtype(enchantment,"Room")).
printed("Spiked Corridor // Torture Pit",color(r)).
printed("Spiked Corridor // Torture Pit",ability(("Spiked Corridor // Torture Pit",1))).
ability(("Spiked Corridor // Torture Pit",1),triggered).
printed("Spiked Corridor // Torture Pit",ability(("Spiked Corridor // Torture Pit",2))).
ability(("Spiked Corridor // Torture Pit",2),static).

card("Spiked Pit Trap").
legal("Spiked Pit Trap").
mana_value("Spiked Pit Trap",1).
printed("Spiked Pit Trap",type(artifact)).
printed("Spiked Pit Trap",keyword("flash")).
printed("Spiked Pit Trap",ability(("Spiked Pit Trap",1))).
ability(("Spiked Pit Trap",1),activated).
tap_cost(("Spiked Pit Trap",1)).
targeted(("Spiked Pit Trap",1)).

card("Spiked Ripsaw").
legal("Spiked Ripsaw").
mana_value("Spiked Ripsaw",3).
cost_symbol("Spiked Ripsaw",1,g).
identity("Spiked Ripsaw",g).
printed("Spiked Ripsaw",type(artifact)).
printed("Spiked Ripsaw",subtype(artifact,"Equipment")).
printed("Spiked Ripsaw",color(g)).
printed("Spiked Ripsaw",keyword("equip")).
printed("Spiked Ripsaw",ability(("Spiked Ripsaw",1))).
ability(("Spiked Ripsaw",1),static).
continuous(("Spiked Ripsaw",1),1,filter(attached,anything),always).
change(("Spiked Ripsaw",1),1,boost(3,3)).
printed("Spiked Ripsaw",ability(("Spiked Ripsaw",2))).
ability(("Spiked Ripsaw",2),triggered).
lasting(("Spiked Ripsaw",2)).
continuous(("Spiked Ripsaw",2),1,filter(target,anything),always).
change(("Spiked Ripsaw",2),1,add(keyword("trample"))).
printed("Spiked Ripsaw",ability(("Spiked Ripsaw",3))).
ability(("Spiked Ripsaw",3),activated).
targeted(("Spiked Ripsaw",3)).

card("Spikefield Cave").
legal("Spikefield Cave").
identity("Spikefield Cave",r).
printed("Spikefield Cave",type(land)).
printed("Spikefield Cave",ability(("Spikefield Cave",1))).
ability(("Spikefield Cave",1),static).
printed("Spikefield Cave",ability(("Spikefield Cave",2))).
ability(("Spikefield Cave",2),activated).
tap_cost(("Spikefield Cave",2)).
adds(("Spikefield Cave",2),mana(r,1)).
face_of("Spikefield Cave","Spikefield Hazard // Spikefield Cave",2).

card("Spikefield Hazard").
legal("Spikefield Hazard").
mana_value("Spikefield Hazard",1).
cost_symbol("Spikefield Hazard",1,r).
identity("Spikefield Hazard",r).
printed("Spikefield Hazard",type(instant)).
printed("Spikefield Hazard",color(r)).
printed("Spikefield Hazard",ability(("Spikefield Hazard",1))).
ability(("Spikefield Hazard",1),spell).
targeted(("Spikefield Hazard",1)).
face_of("Spikefield Hazard","Spikefield Hazard // Spikefield Cave",1).

card("Spikeshell Harrier").
legal("Spikeshell Harrier").
printed_size("Spikeshell Harrier",4,4).
mana_value("Spikeshell Harrier",5).
cost_symbol("Spikeshell Harrier",1,u).
identity("Spikeshell Harrier",u).
printed("Spikeshell Harrier",type(artifact)).
printed("Spikeshell Harrier",type(creature)).
printed("Spikeshell Harrier",subtype(creature,"Robot")).
printed("Spikeshell Harrier",subtype(creature,"Turtle")).
printed("Spikeshell Harrier",color(u)).
printed("Spikeshell Harrier",ability(("Spikeshell Harrier",1))).
ability(("Spikeshell Harrier",1),triggered).
targeted(("Spikeshell Harrier",1)).

card("Spikeshot Elder").
legal("Spikeshot Elder").
printed_size("Spikeshot Elder",1,1).
mana_value("Spikeshot Elder",1).
cost_symbol("Spikeshot Elder",1,r).
identity("Spikeshot Elder",r).
printed("Spikeshot Elder",type(creature)).
printed("Spikeshot Elder",subtype(creature,"Goblin")).
printed("Spikeshot Elder",subtype(creature,"Shaman")).
printed("Spikeshot Elder",color(r)).
printed("Spikeshot Elder",ability(("Spikeshot Elder",1))).
ability(("Spikeshot Elder",1),activated).
targeted(("Spikeshot Elder",1)).

card("Spikeshot Goblin").
legal("Spikeshot Goblin").
printed_size("Spikeshot Goblin",1,2).
mana_value("Spikeshot Goblin",3).
cost_symbol("Spikeshot Goblin",1,r).
identity("Spikeshot Goblin",r).
printed("Spikeshot Goblin",type(creature)).
printed("Spikeshot Goblin",subtype(creature,"Goblin")).
printed("Spikeshot Goblin",subtype(creature,"Shaman")).
printed("Spikeshot Goblin",color(r)).
printed("Spikeshot Goblin",ability(("Spikeshot Goblin",1))).
ability(("Spikeshot Goblin",1),activated).
tap_cost(("Spikeshot Goblin",1)).
targeted(("Spikeshot Goblin",1)).

card("Spiketail Drake").
legal("Spiketail Drake").
printed_size("Spiketail Drake",3,3).
mana_value("Spiketail Drake",5).
cost_symbol("Spiketail Drake",1,u).
cost_symbol("Spiketail Drake",2,u).
identity("Spiketail Drake",u).
printed("Spiketail Drake",type(creature)).
printed("Spiketail Drake",subtype(creature,"Drake")).
printed("Spiketail Drake",color(u)).
printed("Spiketail Drake",keyword("flying")).
printed("Spiketail Drake",ability(("Spiketail Drake",1))).
ability(("Spiketail Drake",1),activated).
targeted(("Spiketail Drake",1)).

card("Spiketail Drakeling").
legal("Spiketail Drakeling").
printed_size("Spiketail Drakeling",2,2).
mana_value("Spiketail Drakeling",3).
cost_symbol("Spiketail Drakeling",1,u).
cost_symbol("Spiketail Drakeling",2,u).
identity("Spiketail Drakeling",u).
printed("Spiketail Drakeling",type(creature)).
printed("Spiketail Drakeling",subtype(creature,"Drake")).
printed("Spiketail Drakeling",color(u)).
printed("Spiketail Drakeling",keyword("flying")).
printed("Spiketail Drakeling",ability(("Spiketail Drakeling",1))).
ability(("Spiketail Drakeling",1),activated).
targeted(("Spiketail Drakeling",1)).

card("Spiketail Hatchling").
legal("Spiketail Hatchling").
printed_size("Spiketail Hatchling",1,1).
mana_value("Spiketail Hatchling",2).
cost_symbol("Spiketail Hatchling",1,u).
identity("Spiketail Hatchling",u).
printed("Spiketail Hatchling",type(creature)).
printed("Spiketail Hatchling",subtype(creature,"Drake")).
printed("Spiketail Hatchling",color(u)).
printed("Spiketail Hatchling",keyword("flying")).
printed("Spiketail Hatchling",ability(("Spiketail Hatchling",1))).
ability(("Spiketail Hatchling",1),activated).
targeted(("Spiketail Hatchling",1)).

card("Spikewheel Acrobat").
legal("Spikewheel Acrobat").
printed_size("Spikewheel Acrobat",5,2).
mana_value("Spikewheel Acrobat",4).
cost_symbol("Spikewheel Acrobat",1,r).
identity("Spikewheel Acrobat",r).
printed("Spikewheel Acrobat",type(creature)).
printed("Spikewheel Acrobat",subtype(creature,"Human")).
printed("Spikewheel Acrobat",subtype(creature,"Rogue")).
printed("Spikewheel Acrobat",color(r)).
printed("Spikewheel Acrobat",keyword("spectacle")).

card("Spin Engine").
legal("Spin Engine").
printed_size("Spin Engine",3,1).
mana_value("Spin Engine",3).
identity("Spin Engine",r).
printed("Spin Engine",type(artifact)).
printed("Spin Engine",type(creature)).
printed("Spin Engine",subtype(creature,"Construct")).
printed("Spin Engine",ability(("Spin Engine",1))).
ability(("Spin Engine",1),activated).
targeted(("Spin Engine",1)).

card("Spin into Myth").
legal("Spin into Myth").
mana_value("Spin into Myth",5).
cost_symbol("Spin into Myth",1,u).
identity("Spin into Myth",u).
printed("Spin into Myth",type(instant)).
printed("Spin into Myth",color(u)).
printed("Spin into Myth",ability(("Spin into Myth",1))).
ability(("Spin into Myth",1),spell).
targeted(("Spin into Myth",1)).

card("Spin Out").
legal("Spin Out").
mana_value("Spin Out",3).
cost_symbol("Spin Out",1,b).
cost_symbol("Spin Out",2,b).
identity("Spin Out",b).
printed("Spin Out",type(instant)).
printed("Spin Out",color(b)).
printed("Spin Out",ability(("Spin Out",1))).
ability(("Spin Out",1),spell).
targeted(("Spin Out",1)).

card("Spinal Centipede").
legal("Spinal Centipede").
printed_size("Spinal Centipede",3,2).
mana_value("Spinal Centipede",3).
cost_symbol("Spinal Centipede",1,b).
identity("Spinal Centipede",b).
printed("Spinal Centipede",type(creature)).
printed("Spinal Centipede",subtype(creature,"Insect")).
printed("Spinal Centipede",color(b)).
printed("Spinal Centipede",ability(("Spinal Centipede",1))).
ability(("Spinal Centipede",1),triggered).
targeted(("Spinal Centipede",1)).

card("Spinal Embrace").
legal("Spinal Embrace").
mana_value("Spinal Embrace",6).
cost_symbol("Spinal Embrace",1,u).
cost_symbol("Spinal Embrace",2,u).
cost_symbol("Spinal Embrace",3,b).
identity("Spinal Embrace",u).
identity("Spinal Embrace",b).
printed("Spinal Embrace",type(instant)).
printed("Spinal Embrace",color(u)).
printed("Spinal Embrace",color(b)).
printed("Spinal Embrace",ability(("Spinal Embrace",1))).
ability(("Spinal Embrace",1),spell).
targeted(("Spinal Embrace",1)).
lasting(("Spinal Embrace",1)).
continuous(("Spinal Embrace",1),1,filter(target,anything),always).
change(("Spinal Embrace",1),1,take_control).
change(("Spinal Embrace",1),1,add(keyword("haste"))).

card("Spinal Graft").
legal("Spinal Graft").
mana_value("Spinal Graft",2).
cost_symbol("Spinal Graft",1,b).
identity("Spinal Graft",b).
printed("Spinal Graft",type(enchantment)).
printed("Spinal Graft",subtype(enchantment,"Aura")).
printed("Spinal Graft",color(b)).
printed("Spinal Graft",keyword("enchant")).
printed("Spinal Graft",ability(("Spinal Graft",1))).
ability(("Spinal Graft",1),static).
printed("Spinal Graft",ability(("Spinal Graft",2))).
ability(("Spinal Graft",2),static).
continuous(("Spinal Graft",2),1,filter(attached,anything),always).
change(("Spinal Graft",2),1,boost(3,3)).
printed("Spinal Graft",ability(("Spinal Graft",3))).
ability(("Spinal Graft",3),triggered).

card("Spinal Parasite").
legal("Spinal Parasite").
printed_size("Spinal Parasite",-1,-1).
mana_value("Spinal Parasite",5).
printed("Spinal Parasite",type(artifact)).
printed("Spinal Parasite",type(creature)).
printed("Spinal Parasite",subtype(creature,"Insect")).
printed("Spinal Parasite",keyword("sunburst")).
printed("Spinal Parasite",ability(("Spinal Parasite",1))).
ability(("Spinal Parasite",1),activated).
targeted(("Spinal Parasite",1)).

card("Spinal Villain").
legal("Spinal Villain").
printed_size("Spinal Villain",1,2).
mana_value("Spinal Villain",3).
cost_symbol("Spinal Villain",1,r).
identity("Spinal Villain",r).
printed("Spinal Villain",type(creature)).
printed("Spinal Villain",subtype(creature,"Beast")).
printed("Spinal Villain",color(r)).
printed("Spinal Villain",ability(("Spinal Villain",1))).
ability(("Spinal Villain",1),activated).
tap_cost(("Spinal Villain",1)).
targeted(("Spinal Villain",1)).

card("Spincrusher").
legal("Spincrusher").
printed_size("Spincrusher",0,2).
mana_value("Spincrusher",2).
printed("Spincrusher",type(artifact)).
printed("Spincrusher",type(creature)).
printed("Spincrusher",subtype(creature,"Construct")).
printed("Spincrusher",ability(("Spincrusher",1))).
ability(("Spincrusher",1),triggered).
printed("Spincrusher",ability(("Spincrusher",2))).
ability(("Spincrusher",2),activated).

card("Spindrift Drake").
legal("Spindrift Drake").
printed_size("Spindrift Drake",2,1).
mana_value("Spindrift Drake",1).
cost_symbol("Spindrift Drake",1,u).
identity("Spindrift Drake",u).
printed("Spindrift Drake",type(creature)).
printed("Spindrift Drake",subtype(creature,"Drake")).
printed("Spindrift Drake",color(u)).
printed("Spindrift Drake",keyword("flying")).
printed("Spindrift Drake",ability(("Spindrift Drake",1))).
ability(("Spindrift Drake",1),triggered).

card("Spine of Ish Sah").
legal("Spine of Ish Sah").
mana_value("Spine of Ish Sah",7).
printed("Spine of Ish Sah",type(artifact)).
printed("Spine of Ish Sah",ability(("Spine of Ish Sah",1))).
ability(("Spine of Ish Sah",1),triggered).
targeted(("Spine of Ish Sah",1)).
printed("Spine of Ish Sah",ability(("Spine of Ish Sah",2))).
ability(("Spine of Ish Sah",2),triggered).

card("Spinebiter").
legal("Spinebiter").
printed_size("Spinebiter",3,4).
mana_value("Spinebiter",6).
cost_symbol("Spinebiter",1,g).
cost_symbol("Spinebiter",2,g).
identity("Spinebiter",g).
printed("Spinebiter",type(creature)).
printed("Spinebiter",subtype(creature,"Phyrexian")).
printed("Spinebiter",subtype(creature,"Beast")).
printed("Spinebiter",color(g)).
printed("Spinebiter",keyword("infect")).
printed("Spinebiter",ability(("Spinebiter",1))).
ability(("Spinebiter",1),static).

card("Spined Basher").
legal("Spined Basher").
printed_size("Spined Basher",3,1).
mana_value("Spined Basher",3).
cost_symbol("Spined Basher",1,b).
identity("Spined Basher",b).
printed("Spined Basher",type(creature)).
printed("Spined Basher",subtype(creature,"Zombie")).
printed("Spined Basher",subtype(creature,"Beast")).
printed("Spined Basher",color(b)).
printed("Spined Basher",keyword("morph")).

card("Spined Fluke").
legal("Spined Fluke").
printed_size("Spined Fluke",5,1).
mana_value("Spined Fluke",3).
cost_symbol("Spined Fluke",1,b).
identity("Spined Fluke",b).
printed("Spined Fluke",type(creature)).
printed("Spined Fluke",subtype(creature,"Worm")).
printed("Spined Fluke",subtype(creature,"Horror")).
printed("Spined Fluke",color(b)).
printed("Spined Fluke",ability(("Spined Fluke",1))).
ability(("Spined Fluke",1),triggered).
printed("Spined Fluke",ability(("Spined Fluke",2))).
ability(("Spined Fluke",2),activated).

card("Spined Karok").
legal("Spined Karok").
printed_size("Spined Karok",2,4).
mana_value("Spined Karok",3).
cost_symbol("Spined Karok",1,g).
identity("Spined Karok",g).
printed("Spined Karok",type(creature)).
printed("Spined Karok",subtype(creature,"Crocodile")).
printed("Spined Karok",color(g)).

card("Spined Megalodon").
legal("Spined Megalodon").
printed_size("Spined Megalodon",5,7).
mana_value("Spined Megalodon",7).
cost_symbol("Spined Megalodon",1,u).
cost_symbol("Spined Megalodon",2,u).
identity("Spined Megalodon",u).
printed("Spined Megalodon",type(creature)).
printed("Spined Megalodon",subtype(creature,"Shark")).
printed("Spined Megalodon",color(u)).
printed("Spined Megalodon",keyword("hexproof")).
printed("Spined Megalodon",ability(("Spined Megalodon",1))).
ability(("Spined Megalodon",1),triggered).

card("Spined Sliver").
legal("Spined Sliver").
printed_size("Spined Sliver",2,2).
mana_value("Spined Sliver",2).
cost_symbol("Spined Sliver",1,r).
cost_symbol("Spined Sliver",2,g).
identity("Spined Sliver",r).
identity("Spined Sliver",g).
printed("Spined Sliver",type(creature)).
printed("Spined Sliver",subtype(creature,"Sliver")).
printed("Spined Sliver",color(r)).
printed("Spined Sliver",color(g)).
printed("Spined Sliver",ability(("Spined Sliver",1))).
ability(("Spined Sliver",1),triggered).
lasting(("Spined Sliver",1)).
unmodelled(("Spined Sliver",1),size,filter(target,anything)).

card("Spined Thopter").
legal("Spined Thopter").
printed_size("Spined Thopter",2,1).
mana_value("Spined Thopter",3).
cost_symbol("Spined Thopter",1,u).
identity("Spined Thopter",u).
printed("Spined Thopter",type(artifact)).
printed("Spined Thopter",type(creature)).
printed("Spined Thopter",subtype(creature,"Phyrexian")).
printed("Spined Thopter",subtype(creature,"Thopter")).
printed("Spined Thopter",color(u)).
printed("Spined Thopter",keyword("flying")).

card("Spined Tyrranax").
legal("Spined Tyrranax").
printed_size("Spined Tyrranax",5,5).
mana_value("Spined Tyrranax",5).
cost_symbol("Spined Tyrranax",1,g).
identity("Spined Tyrranax",g).
printed("Spined Tyrranax",type(creature)).
printed("Spined Tyrranax",subtype(creature,"Dinosaur")).
printed("Spined Tyrranax",subtype(creature,"Beast")).
printed("Spined Tyrranax",color(g)).
printed("Spined Tyrranax",ability(("Spined Tyrranax",1))).
ability(("Spined Tyrranax",1),triggered).
lasting(("Spined Tyrranax",1)).
continuous(("Spined Tyrranax",1),1,filter(target,anything),always).
change(("Spined Tyrranax",1),1,add(keyword("trample"))).

card("Spined Wurm").
legal("Spined Wurm").
printed_size("Spined Wurm",5,4).
mana_value("Spined Wurm",5).
cost_symbol("Spined Wurm",1,g).
identity("Spined Wurm",g).
printed("Spined Wurm",type(creature)).
printed("Spined Wurm",subtype(creature,"Wurm")).
printed("Spined Wurm",color(g)).

card("Spinehorn Minotaur").
legal("Spinehorn Minotaur").
printed_size("Spinehorn Minotaur",2,3).
mana_value("Spinehorn Minotaur",3).
cost_symbol("Spinehorn Minotaur",1,r).
identity("Spinehorn Minotaur",r).
printed("Spinehorn Minotaur",type(creature)).
printed("Spinehorn Minotaur",subtype(creature,"Minotaur")).
printed("Spinehorn Minotaur",subtype(creature,"Berserker")).
printed("Spinehorn Minotaur",color(r)).
printed("Spinehorn Minotaur",ability(("Spinehorn Minotaur",1))).
ability(("Spinehorn Minotaur",1),static).
continuous(("Spinehorn Minotaur",1),1,filter(self,anything),at_least(stat(you,"cards_drawn"),2)).
change(("Spinehorn Minotaur",1),1,add(keyword("double strike"))).

card("Spineless Thug").
legal("Spineless Thug").
printed_size("Spineless Thug",2,2).
mana_value("Spineless Thug",2).
cost_symbol("Spineless Thug",1,b).
identity("Spineless Thug",b).
printed("Spineless Thug",type(creature)).
printed("Spineless Thug",subtype(creature,"Phyrexian")).
printed("Spineless Thug",subtype(creature,"Zombie")).
printed("Spineless Thug",subtype(creature,"Mercenary")).
printed("Spineless Thug",color(b)).
printed("Spineless Thug",ability(("Spineless Thug",1))).
ability(("Spineless Thug",1),static).

card("Spinerock Knoll").
legal("Spinerock Knoll").
identity("Spinerock Knoll",r).
printed("Spinerock Knoll",type(land)).
printed("Spinerock Knoll",keyword("hideaway")).
printed("Spinerock Knoll",ability(("Spinerock Knoll",1))).
ability(("Spinerock Knoll",1),static).
printed("Spinerock Knoll",ability(("Spinerock Knoll",2))).
ability(("Spinerock Knoll",2),activated).
tap_cost(("Spinerock Knoll",2)).
adds(("Spinerock Knoll",2),mana(r,1)).
printed("Spinerock Knoll",ability(("Spinerock Knoll",3))).
ability(("Spinerock Knoll",3),activated).
tap_cost(("Spinerock Knoll",3)).

card("Spinerock Tyrant").
printed_size("Spinerock Tyrant",6,6).
mana_value("Spinerock Tyrant",5).
cost_symbol("Spinerock Tyrant",1,r).
cost_symbol("Spinerock Tyrant",2,r).
identity("Spinerock Tyrant",r).
printed("Spinerock Tyrant",type(creature)).
printed("Spinerock Tyrant",subtype(creature,"Dragon")).
printed("Spinerock Tyrant",color(r)).
printed("Spinerock Tyrant",keyword("flying")).
printed("Spinerock Tyrant",keyword("wither")).
printed("Spinerock Tyrant",ability(("Spinerock Tyrant",1))).
ability(("Spinerock Tyrant",1),triggered).
lasting(("Spinerock Tyrant",1)).
continuous(("Spinerock Tyrant",1),1,filter(target,anything),always).
change(("Spinerock Tyrant",1),1,add(keyword("wither"))).

card("Spineseeker Centipede").
legal("Spineseeker Centipede").
printed_size("Spineseeker Centipede",2,1).
mana_value("Spineseeker Centipede",3).
cost_symbol("Spineseeker Centipede",1,g).
identity("Spineseeker Centipede",g).
printed("Spineseeker Centipede",type(creature)).
printed("Spineseeker Centipede",subtype(creature,"Insect")).
printed("Spineseeker Centipede",color(g)).
printed("Spineseeker Centipede",ability(("Spineseeker Centipede",1))).
ability(("Spineseeker Centipede",1),triggered).
printed("Spineseeker Centipede",ability(("Spineseeker Centipede",2))).
ability(("Spineseeker Centipede",2),static).
continuous(("Spineseeker Centipede",2),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Spineseeker Centipede",2),1,boost(1,2)).
change(("Spineseeker Centipede",2),1,add(keyword("vigilance"))).

card("Spinewoods Armadillo").
legal("Spinewoods Armadillo").
printed_size("Spinewoods Armadillo",7,7).
mana_value("Spinewoods Armadillo",6).
cost_symbol("Spinewoods Armadillo",1,g).
cost_symbol("Spinewoods Armadillo",2,g).
identity("Spinewoods Armadillo",g).
printed("Spinewoods Armadillo",type(creature)).
printed("Spinewoods Armadillo",subtype(creature,"Armadillo")).
printed("Spinewoods Armadillo",color(g)).
printed("Spinewoods Armadillo",keyword("reach")).
printed("Spinewoods Armadillo",keyword("ward")).
printed("Spinewoods Armadillo",ability(("Spinewoods Armadillo",1))).
ability(("Spinewoods Armadillo",1),activated).

card("Spinewoods Paladin").
legal("Spinewoods Paladin").
printed_size("Spinewoods Paladin",5,4).
mana_value("Spinewoods Paladin",5).
cost_symbol("Spinewoods Paladin",1,g).
identity("Spinewoods Paladin",g).
printed("Spinewoods Paladin",type(creature)).
printed("Spinewoods Paladin",subtype(creature,"Human")).
printed("Spinewoods Paladin",subtype(creature,"Knight")).
printed("Spinewoods Paladin",color(g)).
printed("Spinewoods Paladin",keyword("trample")).
printed("Spinewoods Paladin",keyword("plot")).
printed("Spinewoods Paladin",ability(("Spinewoods Paladin",1))).
ability(("Spinewoods Paladin",1),triggered).

card("Spinner of Souls").
legal("Spinner of Souls").
printed_size("Spinner of Souls",4,3).
mana_value("Spinner of Souls",3).
cost_symbol("Spinner of Souls",1,g).
identity("Spinner of Souls",g).
printed("Spinner of Souls",type(creature)).
printed("Spinner of Souls",subtype(creature,"Spider")).
printed("Spinner of Souls",subtype(creature,"Spirit")).
printed("Spinner of Souls",color(g)).
printed("Spinner of Souls",keyword("reach")).
printed("Spinner of Souls",ability(("Spinner of Souls",1))).
ability(("Spinner of Souls",1),triggered).

card("Spinneret and Spiderling").
legal("Spinneret and Spiderling").
printed_size("Spinneret and Spiderling",1,2).
mana_value("Spinneret and Spiderling",1).
cost_symbol("Spinneret and Spiderling",1,r).
identity("Spinneret and Spiderling",r).
printed("Spinneret and Spiderling",supertype(legendary)).
printed("Spinneret and Spiderling",type(creature)).
printed("Spinneret and Spiderling",subtype(creature,"Spider")).
printed("Spinneret and Spiderling",subtype(creature,"Human")).
printed("Spinneret and Spiderling",subtype(creature,"Hero")).
printed("Spinneret and Spiderling",color(r)).
printed("Spinneret and Spiderling",ability(("Spinneret and Spiderling",1))).
ability(("Spinneret and Spiderling",1),triggered).
printed("Spinneret and Spiderling",ability(("Spinneret and Spiderling",2))).
ability(("Spinneret and Spiderling",2),triggered).

card("Spinneret Sliver").
legal("Spinneret Sliver").
printed_size("Spinneret Sliver",2,2).
mana_value("Spinneret Sliver",2).
cost_symbol("Spinneret Sliver",1,g).
identity("Spinneret Sliver",g).
printed("Spinneret Sliver",type(creature)).
printed("Spinneret Sliver",subtype(creature,"Sliver")).
printed("Spinneret Sliver",color(g)).
printed("Spinneret Sliver",ability(("Spinneret Sliver",1))).
ability(("Spinneret Sliver",1),static).
continuous(("Spinneret Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Spinneret Sliver",1),1,add(keyword("reach"))).

card("Spinnerette, Arachnobat").
legal("Spinnerette, Arachnobat").
printed_size("Spinnerette, Arachnobat",2,4).
mana_value("Spinnerette, Arachnobat",5).
cost_symbol("Spinnerette, Arachnobat",1,b).
cost_symbol("Spinnerette, Arachnobat",2,g).
identity("Spinnerette, Arachnobat",b).
identity("Spinnerette, Arachnobat",g).
printed("Spinnerette, Arachnobat",supertype(legendary)).
printed("Spinnerette, Arachnobat",type(creature)).
printed("Spinnerette, Arachnobat",subtype(creature,"Spider")).
printed("Spinnerette, Arachnobat",subtype(creature,"Performer")).
printed("Spinnerette, Arachnobat",color(b)).
printed("Spinnerette, Arachnobat",color(g)).
printed("Spinnerette, Arachnobat",keyword("reach")).
printed("Spinnerette, Arachnobat",ability(("Spinnerette, Arachnobat",1))).
ability(("Spinnerette, Arachnobat",1),triggered).
printed("Spinnerette, Arachnobat",ability(("Spinnerette, Arachnobat",2))).
ability(("Spinnerette, Arachnobat",2),static).
continuous(("Spinnerette, Arachnobat",2),1,filter(self,anything),at_least(count(filter(battlefield(you),subtype(artifact,"Attraction"))),3)).
change(("Spinnerette, Arachnobat",2),1,boost(2,0)).
change(("Spinnerette, Arachnobat",2),1,add(keyword("menace"))).

card("Spinning Darkness").
legal("Spinning Darkness").
mana_value("Spinning Darkness",6).
cost_symbol("Spinning Darkness",1,b).
cost_symbol("Spinning Darkness",2,b).
identity("Spinning Darkness",b).
printed("Spinning Darkness",type(instant)).
printed("Spinning Darkness",color(b)).
printed("Spinning Darkness",ability(("Spinning Darkness",1))).
ability(("Spinning Darkness",1),spell).
targeted(("Spinning Darkness",1)).

card("Spinning Wheel").
legal("Spinning Wheel").
mana_value("Spinning Wheel",3).
printed("Spinning Wheel",type(artifact)).
printed("Spinning Wheel",ability(("Spinning Wheel",1))).
ability(("Spinning Wheel",1),activated).
tap_cost(("Spinning Wheel",1)).
adds(("Spinning Wheel",1),mana(any_color,1)).
printed("Spinning Wheel",ability(("Spinning Wheel",2))).
ability(("Spinning Wheel",2),activated).
tap_cost(("Spinning Wheel",2)).
targeted(("Spinning Wheel",2)).

card("Spinning Wheel Kick").
legal("Spinning Wheel Kick").
mana_value("Spinning Wheel Kick",2).
cost_symbol("Spinning Wheel Kick",1,g).
cost_symbol("Spinning Wheel Kick",2,g).
identity("Spinning Wheel Kick",g).
printed("Spinning Wheel Kick",type(sorcery)).
printed("Spinning Wheel Kick",color(g)).
printed("Spinning Wheel Kick",ability(("Spinning Wheel Kick",1))).
ability(("Spinning Wheel Kick",1),spell).
targeted(("Spinning Wheel Kick",1)).

card("Spinny Ride").
printed("Spinny Ride",type(artifact)).
printed("Spinny Ride",subtype(artifact,"Attraction")).
printed("Spinny Ride",ability(("Spinny Ride",1))).
ability(("Spinny Ride",1),static).
unmodelled(("Spinny Ride",1),types,filter(battlefield(everyone),anything)).

card("Spiny Starfish").
legal("Spiny Starfish").
printed_size("Spiny Starfish",0,1).
mana_value("Spiny Starfish",3).
cost_symbol("Spiny Starfish",1,u).
identity("Spiny Starfish",u).
printed("Spiny Starfish",type(creature)).
printed("Spiny Starfish",subtype(creature,"Starfish")).
printed("Spiny Starfish",color(u)).
printed("Spiny Starfish",ability(("Spiny Starfish",1))).
ability(("Spiny Starfish",1),activated).
printed("Spiny Starfish",ability(("Spiny Starfish",2))).
ability(("Spiny Starfish",2),triggered).

card("Spiral into Solitude").
mana_value("Spiral into Solitude",2).
cost_symbol("Spiral into Solitude",1,w).
identity("Spiral into Solitude",w).
printed("Spiral into Solitude",type(enchantment)).
printed("Spiral into Solitude",subtype(enchantment,"Aura")).
printed("Spiral into Solitude",color(w)).
printed("Spiral into Solitude",keyword("enchant")).
printed("Spiral into Solitude",ability(("Spiral into Solitude",1))).
ability(("Spiral into Solitude",1),static).
printed("Spiral into Solitude",ability(("Spiral into Solitude",2))).
ability(("Spiral into Solitude",2),static).
printed("Spiral into Solitude",ability(("Spiral into Solitude",3))).
ability(("Spiral into Solitude",3),activated).

card("Spiraling Duelist").
legal("Spiraling Duelist").
printed_size("Spiraling Duelist",3,1).
mana_value("Spiraling Duelist",4).
cost_symbol("Spiraling Duelist",1,r).
cost_symbol("Spiraling Duelist",2,r).
identity("Spiraling Duelist",r).
printed("Spiraling Duelist",type(creature)).
printed("Spiraling Duelist",subtype(creature,"Human")).
printed("Spiraling Duelist",subtype(creature,"Berserker")).
printed("Spiraling Duelist",color(r)).
printed("Spiraling Duelist",ability(("Spiraling Duelist",1))).
ability(("Spiraling Duelist",1),static).
continuous(("Spiraling Duelist",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Spiraling Duelist",1),1,add(keyword("double strike"))).

card("Spiraling Embers").
legal("Spiraling Embers").
mana_value("Spiraling Embers",4).
cost_symbol("Spiraling Embers",1,r).
identity("Spiraling Embers",r).
printed("Spiraling Embers",type(sorcery)).
printed("Spiraling Embers",subtype(instant,"Arcane")).
printed("Spiraling Embers",color(r)).
printed("Spiraling Embers",ability(("Spiraling Embers",1))).
ability(("Spiraling Embers",1),spell).
targeted(("Spiraling Embers",1)).

card("Spire Barrage").
legal("Spire Barrage").
mana_value("Spire Barrage",5).
cost_symbol("Spire Barrage",1,r).
identity("Spire Barrage",r).
printed("Spire Barrage",type(sorcery)).
printed("Spire Barrage",color(r)).
printed("Spire Barrage",ability(("Spire Barrage",1))).
ability(("Spire Barrage",1),spell).
targeted(("Spire Barrage",1)).

card("Spire Garden").
legal("Spire Garden").
identity("Spire Garden",r).
identity("Spire Garden",g).
printed("Spire Garden",type(land)).
printed("Spire Garden",ability(("Spire Garden",1))).
ability(("Spire Garden",1),static).
printed("Spire Garden",ability(("Spire Garden",2))).
ability(("Spire Garden",2),activated).
tap_cost(("Spire Garden",2)).
adds(("Spire Garden",2),mana(or(r,g),1)).

card("Spire Golem").
legal("Spire Golem").
printed_size("Spire Golem",2,4).
mana_value("Spire Golem",6).
printed("Spire Golem",type(artifact)).
printed("Spire Golem",type(creature)).
printed("Spire Golem",subtype(creature,"Golem")).
printed("Spire Golem",keyword("affinity")).
printed("Spire Golem",keyword("flying")).

card("Spire Mangler").
legal("Spire Mangler").
printed_size("Spire Mangler",2,1).
mana_value("Spire Mangler",3).
cost_symbol("Spire Mangler",1,b).
identity("Spire Mangler",b).
printed("Spire Mangler",type(creature)).
printed("Spire Mangler",subtype(creature,"Insect")).
printed("Spire Mangler",color(b)).
printed("Spire Mangler",keyword("flash")).
printed("Spire Mangler",keyword("flying")).
printed("Spire Mangler",ability(("Spire Mangler",1))).
ability(("Spire Mangler",1),triggered).
targeted(("Spire Mangler",1)).
lasting(("Spire Mangler",1)).
continuous(("Spire Mangler",1),1,filter(target,anything),always).
change(("Spire Mangler",1),1,boost(2,0)).

card("Spire Mechcycle").
legal("Spire Mechcycle").
printed_size("Spire Mechcycle",5,4).
mana_value("Spire Mechcycle",5).
cost_symbol("Spire Mechcycle",1,r).
identity("Spire Mechcycle",r).
printed("Spire Mechcycle",type(artifact)).
printed("Spire Mechcycle",subtype(artifact,"Vehicle")).
printed("Spire Mechcycle",color(r)).
printed("Spire Mechcycle",keyword("haste")).
printed("Spire Mechcycle",keyword("crew")).
printed("Spire Mechcycle",ability(("Spire Mechcycle",1))).
ability(("Spire Mechcycle",1),activated).
lasting(("Spire Mechcycle",1)).
on_source(("Spire Mechcycle",1)).
continuous(("Spire Mechcycle",1),1,filter(target,anything),always).
change(("Spire Mechcycle",1),1,add(type(artifact))).
change(("Spire Mechcycle",1),1,add(type(creature))).
printed("Spire Mechcycle",ability(("Spire Mechcycle",2))).
ability(("Spire Mechcycle",2),activated).
lasting(("Spire Mechcycle",2)).
on_source(("Spire Mechcycle",2)).
continuous(("Spire Mechcycle",2),1,filter(target,anything),always).
change(("Spire Mechcycle",2),1,add(type(artifact))).
change(("Spire Mechcycle",2),1,add(type(creature))).

card("Spire Monitor").
legal("Spire Monitor").
printed_size("Spire Monitor",3,3).
mana_value("Spire Monitor",5).
cost_symbol("Spire Monitor",1,u).
identity("Spire Monitor",u).
printed("Spire Monitor",type(creature)).
printed("Spire Monitor",subtype(creature,"Phyrexian")).
printed("Spire Monitor",subtype(creature,"Drake")).
printed("Spire Monitor",color(u)).
printed("Spire Monitor",keyword("flash")).
printed("Spire Monitor",keyword("flying")).

card("Spire of Industry").
legal("Spire of Industry").
printed("Spire of Industry",type(land)).
printed("Spire of Industry",ability(("Spire of Industry",1))).
ability(("Spire of Industry",1),activated).
tap_cost(("Spire of Industry",1)).
adds(("Spire of Industry",1),mana(c,1)).
printed("Spire of Industry",ability(("Spire of Industry",2))).
ability(("Spire of Industry",2),activated).
tap_cost(("Spire of Industry",2)).
adds(("Spire of Industry",2),mana(any_color,1)).

card("Spire Owl").
legal("Spire Owl").
printed_size("Spire Owl",1,1).
mana_value("Spire Owl",2).
cost_symbol("Spire Owl",1,u).
identity("Spire Owl",u).
printed("Spire Owl",type(creature)).
printed("Spire Owl",subtype(creature,"Bird")).
printed("Spire Owl",color(u)).
printed("Spire Owl",keyword("flying")).
printed("Spire Owl",ability(("Spire Owl",1))).
ability(("Spire Owl",1),triggered).

card("Spire Patrol").
legal("Spire Patrol").
printed_size("Spire Patrol",3,2).
mana_value("Spire Patrol",4).
cost_symbol("Spire Patrol",1,w).
cost_symbol("Spire Patrol",2,u).
identity("Spire Patrol",w).
identity("Spire Patrol",u).
printed("Spire Patrol",type(creature)).
printed("Spire Patrol",subtype(creature,"Human")).
printed("Spire Patrol",subtype(creature,"Soldier")).
printed("Spire Patrol",color(w)).
printed("Spire Patrol",color(u)).
printed("Spire Patrol",keyword("flying")).
printed("Spire Patrol",ability(("Spire Patrol",1))).
ability(("Spire Patrol",1),triggered).
targeted(("Spire Patrol",1)).

card("Spire Phantasm").
legal("Spire Phantasm").
printed_size("Spire Phantasm",3,2).
mana_value("Spire Phantasm",4).
cost_symbol("Spire Phantasm",1,u).
cost_symbol("Spire Phantasm",2,u).
identity("Spire Phantasm",u).
printed("Spire Phantasm",type(creature)).
printed("Spire Phantasm",subtype(creature,"Gargoyle")).
printed("Spire Phantasm",subtype(creature,"Illusion")).
printed("Spire Phantasm",color(u)).
printed("Spire Phantasm",keyword("flying")).
printed("Spire Phantasm",ability(("Spire Phantasm",1))).
ability(("Spire Phantasm",1),static).
printed("Spire Phantasm",ability(("Spire Phantasm",2))).
ability(("Spire Phantasm",2),triggered).

card("Spire Serpent").
legal("Spire Serpent").
printed_size("Spire Serpent",3,5).
mana_value("Spire Serpent",5).
cost_symbol("Spire Serpent",1,u).
identity("Spire Serpent",u).
printed("Spire Serpent",type(creature)).
printed("Spire Serpent",subtype(creature,"Serpent")).
printed("Spire Serpent",color(u)).
printed("Spire Serpent",keyword("defender")).
printed("Spire Serpent",ability(("Spire Serpent",1))).
ability(("Spire Serpent",1),static).
continuous(("Spire Serpent",1),1,filter(self,anything),at_least(count(filter(battlefield(you),type(artifact))),3)).
change(("Spire Serpent",1),1,boost(2,2)).

card("Spire Tracer").
legal("Spire Tracer").
printed_size("Spire Tracer",1,1).
mana_value("Spire Tracer",1).
cost_symbol("Spire Tracer",1,g).
identity("Spire Tracer",g).
printed("Spire Tracer",type(creature)).
printed("Spire Tracer",subtype(creature,"Elf")).
printed("Spire Tracer",subtype(creature,"Scout")).
printed("Spire Tracer",color(g)).
printed("Spire Tracer",ability(("Spire Tracer",1))).
ability(("Spire Tracer",1),static).

card("Spire Winder").
legal("Spire Winder").
printed_size("Spire Winder",2,3).
mana_value("Spire Winder",4).
cost_symbol("Spire Winder",1,u).
identity("Spire Winder",u).
printed("Spire Winder",type(creature)).
printed("Spire Winder",subtype(creature,"Snake")).
printed("Spire Winder",color(u)).
printed("Spire Winder",keyword("flying")).
printed("Spire Winder",keyword("ascend")).
printed("Spire Winder",ability(("Spire Winder",1))).
ability(("Spire Winder",1),static).
continuous(("Spire Winder",1),1,filter(self,anything),at_least(stat(you,"citys_blessing"),1)).
change(("Spire Winder",1),1,boost(1,1)).

card("Spirebluff Canal").
legal("Spirebluff Canal").
identity("Spirebluff Canal",u).
identity("Spirebluff Canal",r).
printed("Spirebluff Canal",type(land)).
printed("Spirebluff Canal",ability(("Spirebluff Canal",1))).
ability(("Spirebluff Canal",1),static).
printed("Spirebluff Canal",ability(("Spirebluff Canal",2))).
ability(("Spirebluff Canal",2),activated).
tap_cost(("Spirebluff Canal",2)).
adds(("Spirebluff Canal",2),mana(or(u,r),1)).

card("Spires of Orazca").
legal("Spires of Orazca").
mana_value("Spires of Orazca",2).
printed("Spires of Orazca",type(land)).
printed("Spires of Orazca",ability(("Spires of Orazca",1))).
ability(("Spires of Orazca",1),activated).
tap_cost(("Spires of Orazca",1)).
adds(("Spires of Orazca",1),mana(c,1)).
printed("Spires of Orazca",ability(("Spires of Orazca",2))).
ability(("Spires of Orazca",2),activated).
tap_cost(("Spires of Orazca",2)).
targeted(("Spires of Orazca",2)).
face_of("Spires of Orazca","Thaumatic Compass // Spires of Orazca",2).

card("Spireside Infiltrator").
legal("Spireside Infiltrator").
printed_size("Spireside Infiltrator",3,2).
mana_value("Spireside Infiltrator",3).
cost_symbol("Spireside Infiltrator",1,r).
identity("Spireside Infiltrator",r).
printed("Spireside Infiltrator",type(creature)).
printed("Spireside Infiltrator",subtype(creature,"Human")).
printed("Spireside Infiltrator",subtype(creature,"Rogue")).
printed("Spireside Infiltrator",color(r)).
printed("Spireside Infiltrator",ability(("Spireside Infiltrator",1))).
ability(("Spireside Infiltrator",1),triggered).

card("Spirespine").
legal("Spirespine").
printed_size("Spirespine",4,1).
mana_value("Spirespine",3).
cost_symbol("Spirespine",1,g).
identity("Spirespine",g).
printed("Spirespine",type(enchantment)).
printed("Spirespine",type(creature)).
printed("Spirespine",subtype(creature,"Beast")).
printed("Spirespine",color(g)).
printed("Spirespine",keyword("bestow")).
printed("Spirespine",ability(("Spirespine",1))).
ability(("Spirespine",1),static).
continuous(("Spirespine",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Spirespine",1),1,clear(types)).
change(("Spirespine",1),1,clear(subtypes(enchantment))).
change(("Spirespine",1),1,add(subtype(enchantment,"Aura"))).
change(("Spirespine",1),1,add(type(enchantment))).
printed("Spirespine",ability(("Spirespine",2))).
ability(("Spirespine",2),static).
printed("Spirespine",ability(("Spirespine",3))).
ability(("Spirespine",3),static).
continuous(("Spirespine",3),1,filter(attached,anything),always).
change(("Spirespine",3),1,boost(4,1)).

card("Spirit").
token_card("Spirit").
printed("Spirit",type(creature)).
printed("Spirit",subtype(creature,"Spirit")).
variant("Spirit","Spirit (1/1 colorless)").
variant("Spirit","Spirit (2/2 colorless)").
variant("Spirit","Spirit (1/1 white)").
variant("Spirit","Spirit (2/2 white)").
variant("Spirit","Spirit (3/3 white)").
variant("Spirit","Spirit (4/5 green)").
variant("Spirit","Spirit (1/1 blue)").
variant("Spirit","Spirit (1/1 white flying)").
variant("Spirit","Spirit (2/2 red)").
variant("Spirit","Spirit (2/2 white flying)").
variant("Spirit","Spirit (3/1 white)").
variant("Spirit","Spirit (3/3 white flying)").
variant("Spirit","Spirit (4/4 white)").
variant("Spirit","Spirit (3/2 white red)").
variant("Spirit","Spirit (1/1 white black)").
variant("Spirit","Spirit (2/2 blue)").
variant("Spirit","Spirit (0/0 green)").
variant("Spirit","Spirit (0/0 white)").
variant("Spirit","Spirit (0/0 blue)").
variant("Spirit","Spirit (*/* white black)").
printed("Spirit",ability(("Spirit",0))).
ability(("Spirit",0),static).
unmodelled(("Spirit",0),colors,filter(self,anything)).
unmodelled(("Spirit",0),keyword("flying"),filter(self,anything)).
unmodelled(("Spirit",0),keyword("menace"),filter(self,anything)).
unmodelled(("Spirit",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Spirit",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Spirit",0),size,filter(self,anything)).
unmodelled(("Spirit",0),type(enchantment),filter(self,anything)).

card("Spirit (0/0 blue)").
true_name("Spirit (0/0 blue)","Spirit").
token_card("Spirit (0/0 blue)").
printed_size("Spirit (0/0 blue)",0,0).
identity("Spirit (0/0 blue)",u).
printed("Spirit (0/0 blue)",type(creature)).
printed("Spirit (0/0 blue)",subtype(creature,"Spirit")).
printed("Spirit (0/0 blue)",color(u)).
printed("Spirit (0/0 blue)",keyword("flying")).
printed("Spirit (0/0 blue)",ability(("Spirit (0/0 blue)",1))).
ability(("Spirit (0/0 blue)",1),static).
unmodelled(("Spirit (0/0 blue)",1),size,filter(self,anything)).

card("Spirit (0/0 green)").
true_name("Spirit (0/0 green)","Spirit").
token_card("Spirit (0/0 green)").
printed_size("Spirit (0/0 green)",0,0).
identity("Spirit (0/0 green)",g).
printed("Spirit (0/0 green)",type(creature)).
printed("Spirit (0/0 green)",subtype(creature,"Spirit")).
printed("Spirit (0/0 green)",color(g)).
printed("Spirit (0/0 green)",ability(("Spirit (0/0 green)",1))).
ability(("Spirit (0/0 green)",1),static).
unmodelled(("Spirit (0/0 green)",1),size,filter(self,anything)).

card("Spirit (0/0 white)").
true_name("Spirit (0/0 white)","Spirit").
token_card("Spirit (0/0 white)").
printed_size("Spirit (0/0 white)",0,0).
identity("Spirit (0/0 white)",w).
printed("Spirit (0/0 white)",type(creature)).
printed("Spirit (0/0 white)",subtype(creature,"Spirit")).
printed("Spirit (0/0 white)",color(w)).
printed("Spirit (0/0 white)",ability(("Spirit (0/0 white)",1))).
ability(("Spirit (0/0 white)",1),static).
unmodelled(("Spirit (0/0 white)",1),size,filter(self,anything)).

card("Spirit (1/1 blue)").
true_name("Spirit (1/1 blue)","Spirit").
token_card("Spirit (1/1 blue)").
printed_size("Spirit (1/1 blue)",1,1).
identity("Spirit (1/1 blue)",u).
printed("Spirit (1/1 blue)",type(creature)).
printed("Spirit (1/1 blue)",subtype(creature,"Spirit")).
printed("Spirit (1/1 blue)",color(u)).
printed("Spirit (1/1 blue)",keyword("flying")).

card("Spirit (1/1 colorless)").
true_name("Spirit (1/1 colorless)","Spirit").
token_card("Spirit (1/1 colorless)").
printed_size("Spirit (1/1 colorless)",1,1).
printed("Spirit (1/1 colorless)",type(creature)).
printed("Spirit (1/1 colorless)",subtype(creature,"Spirit")).

card("Spirit (1/1 white)").
true_name("Spirit (1/1 white)","Spirit").
token_card("Spirit (1/1 white)").
printed_size("Spirit (1/1 white)",1,1).
identity("Spirit (1/1 white)",w).
printed("Spirit (1/1 white)",type(creature)).
printed("Spirit (1/1 white)",subtype(creature,"Spirit")).
printed("Spirit (1/1 white)",color(w)).

card("Spirit (1/1 white black)").
true_name("Spirit (1/1 white black)","Spirit").
token_card("Spirit (1/1 white black)").
printed_size("Spirit (1/1 white black)",1,1).
identity("Spirit (1/1 white black)",w).
identity("Spirit (1/1 white black)",b).
printed("Spirit (1/1 white black)",type(creature)).
printed("Spirit (1/1 white black)",subtype(creature,"Spirit")).
printed("Spirit (1/1 white black)",color(w)).
printed("Spirit (1/1 white black)",color(b)).
printed("Spirit (1/1 white black)",keyword("flying")).

card("Spirit (1/1 white flying)").
true_name("Spirit (1/1 white flying)","Spirit").
token_card("Spirit (1/1 white flying)").
printed_size("Spirit (1/1 white flying)",1,1).
identity("Spirit (1/1 white flying)",w).
printed("Spirit (1/1 white flying)",type(creature)).
printed("Spirit (1/1 white flying)",subtype(creature,"Spirit")).
printed("Spirit (1/1 white flying)",color(w)).
printed("Spirit (1/1 white flying)",keyword("flying")).

card("Spirit (2/2 blue)").
true_name("Spirit (2/2 blue)","Spirit").
token_card("Spirit (2/2 blue)").
printed_size("Spirit (2/2 blue)",2,2).
identity("Spirit (2/2 blue)",u).
printed("Spirit (2/2 blue)",type(creature)).
printed("Spirit (2/2 blue)",subtype(creature,"Spirit")).
printed("Spirit (2/2 blue)",color(u)).
printed("Spirit (2/2 blue)",keyword("vigilance")).
printed("Spirit (2/2 blue)",ability(("Spirit (2/2 blue)",1))).
ability(("Spirit (2/2 blue)",1),triggered).

card("Spirit (2/2 colorless)").
true_name("Spirit (2/2 colorless)","Spirit").
token_card("Spirit (2/2 colorless)").
printed_size("Spirit (2/2 colorless)",2,2).
printed("Spirit (2/2 colorless)",type(creature)).
printed("Spirit (2/2 colorless)",subtype(creature,"Spirit")).

card("Spirit (2/2 red)").
true_name("Spirit (2/2 red)","Spirit").
token_card("Spirit (2/2 red)").
printed_size("Spirit (2/2 red)",2,2).
identity("Spirit (2/2 red)",r).
printed("Spirit (2/2 red)",type(creature)).
printed("Spirit (2/2 red)",subtype(creature,"Spirit")).
printed("Spirit (2/2 red)",color(r)).
printed("Spirit (2/2 red)",keyword("menace")).

card("Spirit (2/2 white)").
true_name("Spirit (2/2 white)","Spirit").
token_card("Spirit (2/2 white)").
printed_size("Spirit (2/2 white)",2,2).
identity("Spirit (2/2 white)",w).
printed("Spirit (2/2 white)",type(creature)).
printed("Spirit (2/2 white)",subtype(creature,"Spirit")).
printed("Spirit (2/2 white)",color(w)).

card("Spirit (2/2 white flying)").
true_name("Spirit (2/2 white flying)","Spirit").
token_card("Spirit (2/2 white flying)").
printed_size("Spirit (2/2 white flying)",2,2).
identity("Spirit (2/2 white flying)",w).
printed("Spirit (2/2 white flying)",type(creature)).
printed("Spirit (2/2 white flying)",subtype(creature,"Spirit")).
printed("Spirit (2/2 white flying)",color(w)).
printed("Spirit (2/2 white flying)",keyword("flying")).

card("Spirit (3/1 white)").
true_name("Spirit (3/1 white)","Spirit").
token_card("Spirit (3/1 white)").
printed_size("Spirit (3/1 white)",3,1).
identity("Spirit (3/1 white)",w).
printed("Spirit (3/1 white)",type(creature)).
printed("Spirit (3/1 white)",subtype(creature,"Spirit")).
printed("Spirit (3/1 white)",color(w)).
printed("Spirit (3/1 white)",keyword("flying")).

card("Spirit (3/2 white red)").
true_name("Spirit (3/2 white red)","Spirit").
token_card("Spirit (3/2 white red)").
printed_size("Spirit (3/2 white red)",3,2).
identity("Spirit (3/2 white red)",w).
identity("Spirit (3/2 white red)",r).
printed("Spirit (3/2 white red)",type(creature)).
printed("Spirit (3/2 white red)",subtype(creature,"Spirit")).
printed("Spirit (3/2 white red)",color(w)).
printed("Spirit (3/2 white red)",color(r)).

card("Spirit (3/3 white)").
true_name("Spirit (3/3 white)","Spirit").
token_card("Spirit (3/3 white)").
printed_size("Spirit (3/3 white)",3,3).
identity("Spirit (3/3 white)",w).
printed("Spirit (3/3 white)",type(creature)).
printed("Spirit (3/3 white)",subtype(creature,"Spirit")).
printed("Spirit (3/3 white)",color(w)).

card("Spirit (3/3 white flying)").
true_name("Spirit (3/3 white flying)","Spirit").
token_card("Spirit (3/3 white flying)").
printed_size("Spirit (3/3 white flying)",3,3).
identity("Spirit (3/3 white flying)",w).
printed("Spirit (3/3 white flying)",type(creature)).
printed("Spirit (3/3 white flying)",subtype(creature,"Spirit")).
printed("Spirit (3/3 white flying)",color(w)).
printed("Spirit (3/3 white flying)",keyword("flying")).

card("Spirit (4/4 white)").
true_name("Spirit (4/4 white)","Spirit").
token_card("Spirit (4/4 white)").
printed_size("Spirit (4/4 white)",4,4).
identity("Spirit (4/4 white)",w).
printed("Spirit (4/4 white)",type(creature)).
printed("Spirit (4/4 white)",subtype(creature,"Spirit")).
printed("Spirit (4/4 white)",color(w)).
printed("Spirit (4/4 white)",keyword("flying")).

card("Spirit (4/5 green)").
true_name("Spirit (4/5 green)","Spirit").
token_card("Spirit (4/5 green)").
printed_size("Spirit (4/5 green)",4,5).
identity("Spirit (4/5 green)",g).
printed("Spirit (4/5 green)",type(creature)).
printed("Spirit (4/5 green)",subtype(creature,"Spirit")).
printed("Spirit (4/5 green)",color(g)).

card("Spirit Away").
legal("Spirit Away").
mana_value("Spirit Away",7).
cost_symbol("Spirit Away",1,u).
cost_symbol("Spirit Away",2,u).
identity("Spirit Away",u).
printed("Spirit Away",type(enchantment)).
printed("Spirit Away",subtype(enchantment,"Aura")).
printed("Spirit Away",color(u)).
printed("Spirit Away",keyword("enchant")).
printed("Spirit Away",ability(("Spirit Away",1))).
ability(("Spirit Away",1),static).
printed("Spirit Away",ability(("Spirit Away",2))).
ability(("Spirit Away",2),static).
continuous(("Spirit Away",2),1,filter(attached,anything),always).
change(("Spirit Away",2),1,take_control).
printed("Spirit Away",ability(("Spirit Away",3))).
ability(("Spirit Away",3),static).
continuous(("Spirit Away",3),1,filter(attached,anything),always).
change(("Spirit Away",3),1,boost(2,2)).
change(("Spirit Away",3),1,add(keyword("flying"))).

card("Spirit Bonds").
legal("Spirit Bonds").
mana_value("Spirit Bonds",2).
cost_symbol("Spirit Bonds",1,w).
identity("Spirit Bonds",w).
printed("Spirit Bonds",type(enchantment)).
printed("Spirit Bonds",color(w)).
printed("Spirit Bonds",ability(("Spirit Bonds",1))).
ability(("Spirit Bonds",1),triggered).
printed("Spirit Bonds",ability(("Spirit Bonds",2))).
ability(("Spirit Bonds",2),activated).
targeted(("Spirit Bonds",2)).
lasting(("Spirit Bonds",2)).
continuous(("Spirit Bonds",2),1,filter(target,anything),always).
change(("Spirit Bonds",2),1,add(keyword("indestructible"))).

card("Spirit Cairn").
legal("Spirit Cairn").
mana_value("Spirit Cairn",3).
cost_symbol("Spirit Cairn",1,w).
identity("Spirit Cairn",w).
printed("Spirit Cairn",type(enchantment)).
printed("Spirit Cairn",color(w)).
printed("Spirit Cairn",ability(("Spirit Cairn",1))).
ability(("Spirit Cairn",1),triggered).

card("Spirit Cleric").
token_card("Spirit Cleric").
printed_size("Spirit Cleric",0,0).
identity("Spirit Cleric",w).
printed("Spirit Cleric",type(creature)).
printed("Spirit Cleric",subtype(creature,"Spirit")).
printed("Spirit Cleric",subtype(creature,"Cleric")).
printed("Spirit Cleric",color(w)).
printed("Spirit Cleric",ability(("Spirit Cleric",1))).
ability(("Spirit Cleric",1),static).
continuous(("Spirit Cleric",1),1,filter(self,anything),always).
change(("Spirit Cleric",1),1,define_size(count(filter(battlefield(you),subtype(creature,"Spirit"))),count(filter(battlefield(you),subtype(creature,"Spirit"))))).

card("Spirit en-Dal").
legal("Spirit en-Dal").
printed_size("Spirit en-Dal",2,1).
mana_value("Spirit en-Dal",3).
cost_symbol("Spirit en-Dal",1,w).
identity("Spirit en-Dal",w).
printed("Spirit en-Dal",type(creature)).
printed("Spirit en-Dal",subtype(creature,"Spirit")).
printed("Spirit en-Dal",color(w)).
printed("Spirit en-Dal",keyword("shadow")).
printed("Spirit en-Dal",ability(("Spirit en-Dal",1))).
ability(("Spirit en-Dal",1),activated).
targeted(("Spirit en-Dal",1)).
lasting(("Spirit en-Dal",1)).
continuous(("Spirit en-Dal",1),1,filter(target,anything),always).
change(("Spirit en-Dal",1),1,add(keyword("shadow"))).

card("Spirit en-Kor").
legal("Spirit en-Kor").
printed_size("Spirit en-Kor",2,2).
mana_value("Spirit en-Kor",4).
cost_symbol("Spirit en-Kor",1,w).
identity("Spirit en-Kor",w).
printed("Spirit en-Kor",type(creature)).
printed("Spirit en-Kor",subtype(creature,"Kor")).
printed("Spirit en-Kor",subtype(creature,"Spirit")).
printed("Spirit en-Kor",color(w)).
printed("Spirit en-Kor",keyword("flying")).
printed("Spirit en-Kor",ability(("Spirit en-Kor",1))).
ability(("Spirit en-Kor",1),activated).
targeted(("Spirit en-Kor",1)).

card("Spirit Flare").
legal("Spirit Flare").
mana_value("Spirit Flare",4).
cost_symbol("Spirit Flare",1,w).
identity("Spirit Flare",w).
printed("Spirit Flare",type(instant)).
printed("Spirit Flare",color(w)).
printed("Spirit Flare",keyword("flashback")).
printed("Spirit Flare",ability(("Spirit Flare",1))).
ability(("Spirit Flare",1),spell).
targeted(("Spirit Flare",1)).

card("Spirit Link").
legal("Spirit Link").
mana_value("Spirit Link",1).
cost_symbol("Spirit Link",1,w).
identity("Spirit Link",w).
printed("Spirit Link",type(enchantment)).
printed("Spirit Link",subtype(enchantment,"Aura")).
printed("Spirit Link",color(w)).
printed("Spirit Link",keyword("enchant")).
printed("Spirit Link",ability(("Spirit Link",1))).
ability(("Spirit Link",1),static).
printed("Spirit Link",ability(("Spirit Link",2))).
ability(("Spirit Link",2),triggered).

card("Spirit Loop").
legal("Spirit Loop").
mana_value("Spirit Loop",2).
cost_symbol("Spirit Loop",1,w).
identity("Spirit Loop",w).
printed("Spirit Loop",type(enchantment)).
printed("Spirit Loop",subtype(enchantment,"Aura")).
printed("Spirit Loop",color(w)).
printed("Spirit Loop",keyword("enchant")).
printed("Spirit Loop",ability(("Spirit Loop",1))).
ability(("Spirit Loop",1),static).
printed("Spirit Loop",ability(("Spirit Loop",2))).
ability(("Spirit Loop",2),triggered).
printed("Spirit Loop",ability(("Spirit Loop",3))).
ability(("Spirit Loop",3),triggered).

card("Spirit Mantle").
legal("Spirit Mantle").
mana_value("Spirit Mantle",2).
cost_symbol("Spirit Mantle",1,w).
identity("Spirit Mantle",w).
printed("Spirit Mantle",type(enchantment)).
printed("Spirit Mantle",subtype(enchantment,"Aura")).
printed("Spirit Mantle",color(w)).
printed("Spirit Mantle",keyword("enchant")).
printed("Spirit Mantle",ability(("Spirit Mantle",1))).
ability(("Spirit Mantle",1),static).
printed("Spirit Mantle",ability(("Spirit Mantle",2))).
ability(("Spirit Mantle",2),static).
continuous(("Spirit Mantle",2),1,filter(attached,anything),always).
change(("Spirit Mantle",2),1,boost(1,1)).
change(("Spirit Mantle",2),1,add(keyword("protection from creatures"))).

card("Spirit Mascot").
printed_size("Spirit Mascot",2,2).
mana_value("Spirit Mascot",2).
cost_symbol("Spirit Mascot",1,r).
cost_symbol("Spirit Mascot",2,w).
identity("Spirit Mascot",w).
identity("Spirit Mascot",r).
printed("Spirit Mascot",type(creature)).
printed("Spirit Mascot",subtype(creature,"Spirit")).
printed("Spirit Mascot",subtype(creature,"Ox")).
printed("Spirit Mascot",color(w)).
printed("Spirit Mascot",color(r)).
printed("Spirit Mascot",ability(("Spirit Mascot",1))).
ability(("Spirit Mascot",1),triggered).

card("Spirit Mirror").
legal("Spirit Mirror").
mana_value("Spirit Mirror",4).
cost_symbol("Spirit Mirror",1,w).
cost_symbol("Spirit Mirror",2,w).
identity("Spirit Mirror",w).
printed("Spirit Mirror",type(enchantment)).
printed("Spirit Mirror",color(w)).
printed("Spirit Mirror",ability(("Spirit Mirror",1))).
ability(("Spirit Mirror",1),triggered).
printed("Spirit Mirror",ability(("Spirit Mirror",2))).
ability(("Spirit Mirror",2),activated).
targeted(("Spirit Mirror",2)).

card("Spirit of Malevolence").
legal("Spirit of Malevolence").
printed_size("Spirit of Malevolence",2,1).
mana_value("Spirit of Malevolence",2).
cost_symbol("Spirit of Malevolence",1,b).
identity("Spirit of Malevolence",b).
printed("Spirit of Malevolence",type(creature)).
printed("Spirit of Malevolence",subtype(creature,"Spirit")).
printed("Spirit of Malevolence",color(b)).
printed("Spirit of Malevolence",ability(("Spirit of Malevolence",1))).
ability(("Spirit of Malevolence",1),triggered).

card("Spirit of Resilience").
printed_size("Spirit of Resilience",2,2).
mana_value("Spirit of Resilience",3).
cost_symbol("Spirit of Resilience",1,r).
identity("Spirit of Resilience",r).
printed("Spirit of Resilience",type(creature)).
printed("Spirit of Resilience",subtype(creature,"Spirit")).
printed("Spirit of Resilience",subtype(creature,"Warrior")).
printed("Spirit of Resilience",color(r)).
printed("Spirit of Resilience",ability(("Spirit of Resilience",1))).
ability(("Spirit of Resilience",1),triggered).
lasting(("Spirit of Resilience",1)).
on_source(("Spirit of Resilience",1)).
unmodelled(("Spirit of Resilience",1),types,filter(target,anything)).
unmodelled(("Spirit of Resilience",1),colors,filter(target,anything)).
unmodelled(("Spirit of Resilience",1),abilities,filter(target,anything)).
unmodelled(("Spirit of Resilience",1),size,filter(target,anything)).
unmodelled(("Spirit of Resilience",1),name,filter(target,anything)).

card("Spirit of Resistance").
legal("Spirit of Resistance").
mana_value("Spirit of Resistance",3).
cost_symbol("Spirit of Resistance",1,w).
identity("Spirit of Resistance",w).
printed("Spirit of Resistance",type(enchantment)).
printed("Spirit of Resistance",color(w)).
printed("Spirit of Resistance",ability(("Spirit of Resistance",1))).
ability(("Spirit of Resistance",1),static).

card("Spirit of the Aldergard").
legal("Spirit of the Aldergard").
printed_size("Spirit of the Aldergard",0,4).
mana_value("Spirit of the Aldergard",4).
cost_symbol("Spirit of the Aldergard",1,g).
identity("Spirit of the Aldergard",g).
printed("Spirit of the Aldergard",supertype(snow)).
printed("Spirit of the Aldergard",type(creature)).
printed("Spirit of the Aldergard",subtype(creature,"Bear")).
printed("Spirit of the Aldergard",subtype(creature,"Spirit")).
printed("Spirit of the Aldergard",color(g)).
printed("Spirit of the Aldergard",ability(("Spirit of the Aldergard",1))).
ability(("Spirit of the Aldergard",1),triggered).
printed("Spirit of the Aldergard",ability(("Spirit of the Aldergard",2))).
ability(("Spirit of the Aldergard",2),static).
continuous(("Spirit of the Aldergard",2),1,filter(self,anything),always).
change(("Spirit of the Aldergard",2),1,boost(count(filter(except(battlefield(you),self),supertype(snow))),0)).

card("Spirit of the Hearth").
legal("Spirit of the Hearth").
printed_size("Spirit of the Hearth",4,5).
mana_value("Spirit of the Hearth",6).
cost_symbol("Spirit of the Hearth",1,w).
cost_symbol("Spirit of the Hearth",2,w).
identity("Spirit of the Hearth",w).
printed("Spirit of the Hearth",type(creature)).
printed("Spirit of the Hearth",subtype(creature,"Cat")).
printed("Spirit of the Hearth",subtype(creature,"Spirit")).
printed("Spirit of the Hearth",color(w)).
printed("Spirit of the Hearth",keyword("flying")).
printed("Spirit of the Hearth",ability(("Spirit of the Hearth",1))).
ability(("Spirit of the Hearth",1),static).
unmodelled(("Spirit of the Hearth",1),keywords,filter(battlefield(everyone),anything)).

card("Spirit of the Hunt").
legal("Spirit of the Hunt").
printed_size("Spirit of the Hunt",3,3).
mana_value("Spirit of the Hunt",3).
cost_symbol("Spirit of the Hunt",1,g).
cost_symbol("Spirit of the Hunt",2,g).
identity("Spirit of the Hunt",g).
printed("Spirit of the Hunt",type(creature)).
printed("Spirit of the Hunt",subtype(creature,"Wolf")).
printed("Spirit of the Hunt",subtype(creature,"Spirit")).
printed("Spirit of the Hunt",color(g)).
printed("Spirit of the Hunt",keyword("flash")).
printed("Spirit of the Hunt",ability(("Spirit of the Hunt",1))).
ability(("Spirit of the Hunt",1),triggered).
lasting(("Spirit of the Hunt",1)).
continuous(("Spirit of the Hunt",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf")))),always).
change(("Spirit of the Hunt",1),1,boost(0,3)).

card("Spirit of the Labyrinth").
legal("Spirit of the Labyrinth").
printed_size("Spirit of the Labyrinth",3,1).
mana_value("Spirit of the Labyrinth",2).
cost_symbol("Spirit of the Labyrinth",1,w).
identity("Spirit of the Labyrinth",w).
printed("Spirit of the Labyrinth",type(enchantment)).
printed("Spirit of the Labyrinth",type(creature)).
printed("Spirit of the Labyrinth",subtype(creature,"Spirit")).
printed("Spirit of the Labyrinth",color(w)).
printed("Spirit of the Labyrinth",ability(("Spirit of the Labyrinth",1))).
ability(("Spirit of the Labyrinth",1),static).

card("Spirit of the Night").
legal("Spirit of the Night").
printed_size("Spirit of the Night",6,5).
mana_value("Spirit of the Night",9).
cost_symbol("Spirit of the Night",1,b).
cost_symbol("Spirit of the Night",2,b).
cost_symbol("Spirit of the Night",3,b).
identity("Spirit of the Night",b).
printed("Spirit of the Night",supertype(legendary)).
printed("Spirit of the Night",type(creature)).
printed("Spirit of the Night",subtype(creature,"Demon")).
printed("Spirit of the Night",subtype(creature,"Spirit")).
printed("Spirit of the Night",color(b)).
printed("Spirit of the Night",keyword("flying")).
printed("Spirit of the Night",keyword("trample")).
printed("Spirit of the Night",keyword("haste")).
printed("Spirit of the Night",keyword("protection from black")).
printed("Spirit of the Night",ability(("Spirit of the Night",1))).
ability(("Spirit of the Night",1),static).
continuous(("Spirit of the Night",1),1,filter(self,anything),exists(filter(only(self,attacking),anything))).
change(("Spirit of the Night",1),1,add(keyword("first strike"))).

card("Spirit of the Season").
printed_size("Spirit of the Season",3,3).
mana_value("Spirit of the Season",3).
cost_symbol("Spirit of the Season",1,g).
cost_symbol("Spirit of the Season",2,g).
identity("Spirit of the Season",g).
printed("Spirit of the Season",type(creature)).
printed("Spirit of the Season",subtype(creature,"Treefolk")).
printed("Spirit of the Season",subtype(creature,"Spirit")).
printed("Spirit of the Season",color(g)).
printed("Spirit of the Season",ability(("Spirit of the Season",1))).
ability(("Spirit of the Season",1),triggered).
lasting(("Spirit of the Season",1)).
continuous(("Spirit of the Season",1),1,filter(target,anything),always).
change(("Spirit of the Season",1),1,add(keyword("haste"))).

card("Spirit of the Spires").
legal("Spirit of the Spires").
printed_size("Spirit of the Spires",2,4).
mana_value("Spirit of the Spires",4).
cost_symbol("Spirit of the Spires",1,w).
identity("Spirit of the Spires",w).
printed("Spirit of the Spires",type(creature)).
printed("Spirit of the Spires",subtype(creature,"Spirit")).
printed("Spirit of the Spires",color(w)).
printed("Spirit of the Spires",keyword("flying")).
printed("Spirit of the Spires",ability(("Spirit of the Spires",1))).
ability(("Spirit of the Spires",1),static).
continuous(("Spirit of the Spires",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Spirit of the Spires",1),1,boost(0,1)).

card("Spirit Shackle").
legal("Spirit Shackle").
mana_value("Spirit Shackle",2).
cost_symbol("Spirit Shackle",1,b).
cost_symbol("Spirit Shackle",2,b).
identity("Spirit Shackle",b).
printed("Spirit Shackle",type(enchantment)).
printed("Spirit Shackle",subtype(enchantment,"Aura")).
printed("Spirit Shackle",color(b)).
printed("Spirit Shackle",keyword("enchant")).
printed("Spirit Shackle",ability(("Spirit Shackle",1))).
ability(("Spirit Shackle",1),static).
printed("Spirit Shackle",ability(("Spirit Shackle",2))).
ability(("Spirit Shackle",2),triggered).

card("Spirit Shield").
legal("Spirit Shield").
mana_value("Spirit Shield",3).
printed("Spirit Shield",type(artifact)).
printed("Spirit Shield",ability(("Spirit Shield",1))).
ability(("Spirit Shield",1),static).
printed("Spirit Shield",ability(("Spirit Shield",2))).
ability(("Spirit Shield",2),activated).
tap_cost(("Spirit Shield",2)).
targeted(("Spirit Shield",2)).
lasting(("Spirit Shield",2)).
continuous(("Spirit Shield",2),1,filter(target,anything),always).
change(("Spirit Shield",2),1,boost(0,2)).

card("Spirit-Sister's Call").
legal("Spirit-Sister's Call").
mana_value("Spirit-Sister's Call",5).
cost_symbol("Spirit-Sister's Call",1,w).
cost_symbol("Spirit-Sister's Call",2,b).
identity("Spirit-Sister's Call",w).
identity("Spirit-Sister's Call",b).
printed("Spirit-Sister's Call",type(enchantment)).
printed("Spirit-Sister's Call",color(w)).
printed("Spirit-Sister's Call",color(b)).
printed("Spirit-Sister's Call",ability(("Spirit-Sister's Call",1))).
ability(("Spirit-Sister's Call",1),triggered).
targeted(("Spirit-Sister's Call",1)).
lasting(("Spirit-Sister's Call",1)).
ability(("Spirit-Sister's Call",2),static).
continuous(("Spirit-Sister's Call",1),1,filter(target,anything),always).
change(("Spirit-Sister's Call",1),1,add(ability(("Spirit-Sister's Call",2)))).

card("Spirit Summoning").
legal("Spirit Summoning").
mana_value("Spirit Summoning",3).
cost_symbol("Spirit Summoning",1,r).
cost_symbol("Spirit Summoning",1,w).
cost_symbol("Spirit Summoning",2,r).
cost_symbol("Spirit Summoning",2,w).
identity("Spirit Summoning",w).
identity("Spirit Summoning",r).
printed("Spirit Summoning",type(sorcery)).
printed("Spirit Summoning",subtype(instant,"Lesson")).
printed("Spirit Summoning",color(w)).
printed("Spirit Summoning",color(r)).
printed("Spirit Summoning",ability(("Spirit Summoning",1))).
ability(("Spirit Summoning",1),spell).

card("Spirit Warrior").
token_card("Spirit Warrior").
printed_size("Spirit Warrior",0,0).
identity("Spirit Warrior",b).
identity("Spirit Warrior",g).
printed("Spirit Warrior",type(creature)).
printed("Spirit Warrior",subtype(creature,"Spirit")).
printed("Spirit Warrior",subtype(creature,"Warrior")).
printed("Spirit Warrior",color(b)).
printed("Spirit Warrior",color(g)).
printed("Spirit Warrior",ability(("Spirit Warrior",1))).
ability(("Spirit Warrior",1),static).
unmodelled(("Spirit Warrior",1),size,filter(self,anything)).

card("Spirit Water Revival").
mana_value("Spirit Water Revival",3).
cost_symbol("Spirit Water Revival",1,u).
cost_symbol("Spirit Water Revival",2,u).
identity("Spirit Water Revival",u).
printed("Spirit Water Revival",type(sorcery)).
printed("Spirit Water Revival",color(u)).
printed("Spirit Water Revival",ability(("Spirit Water Revival",1))).
ability(("Spirit Water Revival",1),spell).

card("Spirit Weaver").
legal("Spirit Weaver").
printed_size("Spirit Weaver",2,1).
mana_value("Spirit Weaver",2).
cost_symbol("Spirit Weaver",1,w).
identity("Spirit Weaver",w).
printed("Spirit Weaver",type(creature)).
printed("Spirit Weaver",subtype(creature,"Human")).
printed("Spirit Weaver",subtype(creature,"Wizard")).
printed("Spirit Weaver",color(w)).
printed("Spirit Weaver",ability(("Spirit Weaver",1))).
ability(("Spirit Weaver",1),activated).
targeted(("Spirit Weaver",1)).
lasting(("Spirit Weaver",1)).
continuous(("Spirit Weaver",1),1,filter(target,anything),always).
change(("Spirit Weaver",1),1,boost(0,1)).

card("Spirit (*/* white black)").
true_name("Spirit (*/* white black)","Spirit").
token_card("Spirit (*/* white black)").
printed_size("Spirit (*/* white black)",0,0).
identity("Spirit (*/* white black)",w).
identity("Spirit (*/* white black)",b).
printed("Spirit (*/* white black)",type(enchantment)).
printed("Spirit (*/* white black)",type(creature)).
printed("Spirit (*/* white black)",subtype(creature,"Spirit")).
printed("Spirit (*/* white black)",color(w)).
printed("Spirit (*/* white black)",color(b)).
printed("Spirit (*/* white black)",ability(("Spirit (*/* white black)",1))).
ability(("Spirit (*/* white black)",1),static).
continuous(("Spirit (*/* white black)",1),1,filter(self,anything),always).
change(("Spirit (*/* white black)",1),1,define_size(stat(you,"experience"),stat(you,"experience"))).

card("Spiritcall Enthusiast").
printed_size("Spiritcall Enthusiast",3,3).
mana_value("Spiritcall Enthusiast",3).
cost_symbol("Spiritcall Enthusiast",1,w).
identity("Spiritcall Enthusiast",w).
printed("Spiritcall Enthusiast",type(creature)).
printed("Spiritcall Enthusiast",subtype(creature,"Cat")).
printed("Spiritcall Enthusiast",subtype(creature,"Cleric")).
printed("Spiritcall Enthusiast",color(w)).
printed("Spiritcall Enthusiast",ability(("Spiritcall Enthusiast",1))).
ability(("Spiritcall Enthusiast",1),triggered).
face_of("Spiritcall Enthusiast","Spiritcall Enthusiast // Scrollboost",1).

card("Spirited Companion").
legal("Spirited Companion").
printed_size("Spirited Companion",1,1).
mana_value("Spirited Companion",2).
cost_symbol("Spirited Companion",1,w).
identity("Spirited Companion",w).
printed("Spirited Companion",type(enchantment)).
printed("Spirited Companion",type(creature)).
printed("Spirited Companion",subtype(creature,"Dog")).
printed("Spirited Companion",color(w)).
printed("Spirited Companion",ability(("Spirited Companion",1))).
ability(("Spirited Companion",1),triggered).

card("Spirited Simulacrum").
printed_size("Spirited Simulacrum",2,1).
mana_value("Spirited Simulacrum",4).
printed("Spirited Simulacrum",type(artifact)).
printed("Spirited Simulacrum",type(creature)).
printed("Spirited Simulacrum",subtype(creature,"Robot")).
printed("Spirited Simulacrum",keyword("warp")).
printed("Spirited Simulacrum",ability(("Spirited Simulacrum",1))).
ability(("Spirited Simulacrum",1),triggered).
printed("Spirited Simulacrum",ability(("Spirited Simulacrum",2))).
ability(("Spirited Simulacrum",2),triggered).

card("Spiritmonger").
legal("Spiritmonger").
printed_size("Spiritmonger",6,6).
mana_value("Spiritmonger",5).
cost_symbol("Spiritmonger",1,b).
cost_symbol("Spiritmonger",2,g).
identity("Spiritmonger",b).
identity("Spiritmonger",g).
printed("Spiritmonger",type(creature)).
printed("Spiritmonger",subtype(creature,"Beast")).
printed("Spiritmonger",color(b)).
printed("Spiritmonger",color(g)).
printed("Spiritmonger",ability(("Spiritmonger",1))).
ability(("Spiritmonger",1),triggered).
printed("Spiritmonger",ability(("Spiritmonger",2))).
ability(("Spiritmonger",2),activated).
printed("Spiritmonger",ability(("Spiritmonger",3))).
ability(("Spiritmonger",3),activated).
lasting(("Spiritmonger",3)).
on_source(("Spiritmonger",3)).
choice("Spiritmonger",color,colors).
continuous(("Spiritmonger",3),1,filter(target,anything),always).
change(("Spiritmonger",3),1,clear(colors)).
change(("Spiritmonger",3),1,add_chosen(color,colors)).

card("Spiritual Asylum").
legal("Spiritual Asylum").
mana_value("Spiritual Asylum",4).
cost_symbol("Spiritual Asylum",1,w).
cost_symbol("Spiritual Asylum",2,w).
identity("Spiritual Asylum",w).
printed("Spiritual Asylum",type(enchantment)).
printed("Spiritual Asylum",color(w)).
printed("Spiritual Asylum",ability(("Spiritual Asylum",1))).
ability(("Spiritual Asylum",1),static).
continuous(("Spiritual Asylum",1),1,filter(battlefield(you),either(type(creature),type(land))),always).
change(("Spiritual Asylum",1),1,add(keyword("shroud"))).
printed("Spiritual Asylum",ability(("Spiritual Asylum",2))).
ability(("Spiritual Asylum",2),triggered).

card("Spiritual Focus").
legal("Spiritual Focus").
mana_value("Spiritual Focus",2).
cost_symbol("Spiritual Focus",1,w).
identity("Spiritual Focus",w).
printed("Spiritual Focus",type(enchantment)).
printed("Spiritual Focus",color(w)).
printed("Spiritual Focus",ability(("Spiritual Focus",1))).
ability(("Spiritual Focus",1),triggered).

card("Spiritual Guardian").
legal("Spiritual Guardian").
printed_size("Spiritual Guardian",3,4).
mana_value("Spiritual Guardian",5).
cost_symbol("Spiritual Guardian",1,w).
cost_symbol("Spiritual Guardian",2,w).
identity("Spiritual Guardian",w).
printed("Spiritual Guardian",type(creature)).
printed("Spiritual Guardian",subtype(creature,"Spirit")).
printed("Spiritual Guardian",color(w)).
printed("Spiritual Guardian",ability(("Spiritual Guardian",1))).
ability(("Spiritual Guardian",1),triggered).

card("Spiritual Sanctuary").
legal("Spiritual Sanctuary").
mana_value("Spiritual Sanctuary",4).
cost_symbol("Spiritual Sanctuary",1,w).
cost_symbol("Spiritual Sanctuary",2,w).
identity("Spiritual Sanctuary",w).
printed("Spiritual Sanctuary",type(enchantment)).
printed("Spiritual Sanctuary",color(w)).
printed("Spiritual Sanctuary",ability(("Spiritual Sanctuary",1))).
ability(("Spiritual Sanctuary",1),triggered).

card("Spiritual Visit").
legal("Spiritual Visit").
mana_value("Spiritual Visit",1).
cost_symbol("Spiritual Visit",1,w).
identity("Spiritual Visit",w).
printed("Spiritual Visit",type(instant)).
printed("Spiritual Visit",subtype(instant,"Arcane")).
printed("Spiritual Visit",color(w)).
printed("Spiritual Visit",keyword("splice")).
printed("Spiritual Visit",ability(("Spiritual Visit",1))).
ability(("Spiritual Visit",1),spell).

card("Spiritualize").
legal("Spiritualize").
mana_value("Spiritualize",3).
cost_symbol("Spiritualize",1,w).
identity("Spiritualize",w).
printed("Spiritualize",type(instant)).
printed("Spiritualize",color(w)).
printed("Spiritualize",ability(("Spiritualize",1))).
ability(("Spiritualize",1),spell).
targeted(("Spiritualize",1)).

card("Spit Flame").
legal("Spit Flame").
mana_value("Spit Flame",3).
cost_symbol("Spit Flame",1,r).
identity("Spit Flame",r).
printed("Spit Flame",type(instant)).
printed("Spit Flame",color(r)).
printed("Spit Flame",ability(("Spit Flame",1))).
ability(("Spit Flame",1),spell).
targeted(("Spit Flame",1)).

card("Spite").
legal("Spite").
mana_value("Spite",4).
cost_symbol("Spite",1,u).
identity("Spite",u).
identity("Spite",b).
printed("Spite",type(instant)).
printed("Spite",color(u)).
printed("Spite",ability(("Spite",1))).
ability(("Spite",1),spell).
targeted(("Spite",1)).
face_of("Spite","Spite // Malice",1).

card("Spite // Malice").
legal("Spite // Malice").
mana_value("Spite // Malice",8).
cost_symbol("Spite // Malice",1,u).
cost_symbol("Spite // Malice",2,b).
identity("Spite // Malice",u).
identity("Spite // Malice",b).
printed("Spite // Malice",type(instant)).
printed("Spite // Malice",color(u)).
printed("Spite // Malice",color(b)).

card("Spite of Mogis").
legal("Spite of Mogis").
mana_value("Spite of Mogis",1).
cost_symbol("Spite of Mogis",1,r).
identity("Spite of Mogis",r).
printed("Spite of Mogis",type(sorcery)).
printed("Spite of Mogis",color(r)).
printed("Spite of Mogis",ability(("Spite of Mogis",1))).
ability(("Spite of Mogis",1),spell).
targeted(("Spite of Mogis",1)).

card("Spitebellows").
legal("Spitebellows").
printed_size("Spitebellows",6,1).
mana_value("Spitebellows",6).
cost_symbol("Spitebellows",1,r).
identity("Spitebellows",r).
printed("Spitebellows",type(creature)).
printed("Spitebellows",subtype(creature,"Elemental")).
printed("Spitebellows",color(r)).
printed("Spitebellows",keyword("evoke")).
printed("Spitebellows",ability(("Spitebellows",1))).
ability(("Spitebellows",1),triggered).
targeted(("Spitebellows",1)).

card("Spiteflame Witch").
legal("Spiteflame Witch").
printed_size("Spiteflame Witch",2,1).
mana_value("Spiteflame Witch",2).
cost_symbol("Spiteflame Witch",1,b).
cost_symbol("Spiteflame Witch",1,r).
identity("Spiteflame Witch",b).
identity("Spiteflame Witch",r).
printed("Spiteflame Witch",type(creature)).
printed("Spiteflame Witch",subtype(creature,"Elemental")).
printed("Spiteflame Witch",subtype(creature,"Shaman")).
printed("Spiteflame Witch",color(b)).
printed("Spiteflame Witch",color(r)).
printed("Spiteflame Witch",ability(("Spiteflame Witch",1))).
ability(("Spiteflame Witch",1),activated).

card("Spiteful Banditry").
legal("Spiteful Banditry").
mana_value("Spiteful Banditry",2).
cost_symbol("Spiteful Banditry",1,r).
cost_symbol("Spiteful Banditry",2,r).
identity("Spiteful Banditry",r).
printed("Spiteful Banditry",type(enchantment)).
printed("Spiteful Banditry",color(r)).
printed("Spiteful Banditry",ability(("Spiteful Banditry",1))).
ability(("Spiteful Banditry",1),triggered).
printed("Spiteful Banditry",ability(("Spiteful Banditry",2))).
ability(("Spiteful Banditry",2),triggered).

card("Spiteful Blow").
legal("Spiteful Blow").
mana_value("Spiteful Blow",6).
cost_symbol("Spiteful Blow",1,b).
cost_symbol("Spiteful Blow",2,b).
identity("Spiteful Blow",b).
printed("Spiteful Blow",type(sorcery)).
printed("Spiteful Blow",color(b)).
printed("Spiteful Blow",ability(("Spiteful Blow",1))).
ability(("Spiteful Blow",1),spell).
targeted(("Spiteful Blow",1)).

card("Spiteful Bully").
legal("Spiteful Bully").
printed_size("Spiteful Bully",3,3).
mana_value("Spiteful Bully",2).
cost_symbol("Spiteful Bully",1,b).
identity("Spiteful Bully",b).
printed("Spiteful Bully",type(creature)).
printed("Spiteful Bully",subtype(creature,"Phyrexian")).
printed("Spiteful Bully",subtype(creature,"Zombie")).
printed("Spiteful Bully",subtype(creature,"Mercenary")).
printed("Spiteful Bully",color(b)).
printed("Spiteful Bully",ability(("Spiteful Bully",1))).
ability(("Spiteful Bully",1),triggered).
targeted(("Spiteful Bully",1)).

card("Spiteful Hexmage").
legal("Spiteful Hexmage").
printed_size("Spiteful Hexmage",3,2).
mana_value("Spiteful Hexmage",1).
cost_symbol("Spiteful Hexmage",1,b).
identity("Spiteful Hexmage",b).
printed("Spiteful Hexmage",type(creature)).
printed("Spiteful Hexmage",subtype(creature,"Human")).
printed("Spiteful Hexmage",subtype(creature,"Warlock")).
printed("Spiteful Hexmage",color(b)).
printed("Spiteful Hexmage",ability(("Spiteful Hexmage",1))).
ability(("Spiteful Hexmage",1),triggered).
targeted(("Spiteful Hexmage",1)).

card("Spiteful Motives").
legal("Spiteful Motives").
mana_value("Spiteful Motives",4).
cost_symbol("Spiteful Motives",1,r).
identity("Spiteful Motives",r).
printed("Spiteful Motives",type(enchantment)).
printed("Spiteful Motives",subtype(enchantment,"Aura")).
printed("Spiteful Motives",color(r)).
printed("Spiteful Motives",keyword("flash")).
printed("Spiteful Motives",keyword("enchant")).
printed("Spiteful Motives",ability(("Spiteful Motives",1))).
ability(("Spiteful Motives",1),static).
printed("Spiteful Motives",ability(("Spiteful Motives",2))).
ability(("Spiteful Motives",2),static).
continuous(("Spiteful Motives",2),1,filter(attached,anything),always).
change(("Spiteful Motives",2),1,boost(3,0)).
change(("Spiteful Motives",2),1,add(keyword("first strike"))).

card("Spiteful Prankster").
legal("Spiteful Prankster").
printed_size("Spiteful Prankster",3,2).
mana_value("Spiteful Prankster",3).
cost_symbol("Spiteful Prankster",1,r).
identity("Spiteful Prankster",r).
printed("Spiteful Prankster",type(creature)).
printed("Spiteful Prankster",subtype(creature,"Devil")).
printed("Spiteful Prankster",color(r)).
printed("Spiteful Prankster",ability(("Spiteful Prankster",1))).
ability(("Spiteful Prankster",1),static).
continuous(("Spiteful Prankster",1),1,filter(self,anything),your_turn).
change(("Spiteful Prankster",1),1,add(keyword("first strike"))).
printed("Spiteful Prankster",ability(("Spiteful Prankster",2))).
ability(("Spiteful Prankster",2),triggered).
targeted(("Spiteful Prankster",2)).

card("Spiteful Repossession").
legal("Spiteful Repossession").
mana_value("Spiteful Repossession",5).
cost_symbol("Spiteful Repossession",1,r).
identity("Spiteful Repossession",r).
printed("Spiteful Repossession",type(sorcery)).
printed("Spiteful Repossession",color(r)).
printed("Spiteful Repossession",ability(("Spiteful Repossession",1))).
ability(("Spiteful Repossession",1),spell).

card("Spiteful Returned").
legal("Spiteful Returned").
printed_size("Spiteful Returned",1,1).
mana_value("Spiteful Returned",2).
cost_symbol("Spiteful Returned",1,b).
identity("Spiteful Returned",b).
printed("Spiteful Returned",type(enchantment)).
printed("Spiteful Returned",type(creature)).
printed("Spiteful Returned",subtype(creature,"Zombie")).
printed("Spiteful Returned",color(b)).
printed("Spiteful Returned",keyword("bestow")).
printed("Spiteful Returned",ability(("Spiteful Returned",1))).
ability(("Spiteful Returned",1),static).
continuous(("Spiteful Returned",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Spiteful Returned",1),1,clear(types)).
change(("Spiteful Returned",1),1,clear(subtypes(enchantment))).
change(("Spiteful Returned",1),1,add(subtype(enchantment,"Aura"))).
change(("Spiteful Returned",1),1,add(type(enchantment))).
printed("Spiteful Returned",ability(("Spiteful Returned",2))).
ability(("Spiteful Returned",2),triggered).
printed("Spiteful Returned",ability(("Spiteful Returned",3))).
ability(("Spiteful Returned",3),static).
continuous(("Spiteful Returned",3),1,filter(attached,anything),always).
change(("Spiteful Returned",3),1,boost(1,1)).

card("Spiteful Shadows").
legal("Spiteful Shadows").
mana_value("Spiteful Shadows",2).
cost_symbol("Spiteful Shadows",1,b).
identity("Spiteful Shadows",b).
printed("Spiteful Shadows",type(enchantment)).
printed("Spiteful Shadows",subtype(enchantment,"Aura")).
printed("Spiteful Shadows",color(b)).
printed("Spiteful Shadows",keyword("enchant")).
printed("Spiteful Shadows",ability(("Spiteful Shadows",1))).
ability(("Spiteful Shadows",1),static).
printed("Spiteful Shadows",ability(("Spiteful Shadows",2))).
ability(("Spiteful Shadows",2),triggered).

card("Spiteful Sliver").
legal("Spiteful Sliver").
printed_size("Spiteful Sliver",2,2).
mana_value("Spiteful Sliver",3).
cost_symbol("Spiteful Sliver",1,r).
identity("Spiteful Sliver",r).
printed("Spiteful Sliver",type(creature)).
printed("Spiteful Sliver",subtype(creature,"Sliver")).
printed("Spiteful Sliver",color(r)).
printed("Spiteful Sliver",ability(("Spiteful Sliver",1))).
ability(("Spiteful Sliver",1),static).
ability(("Spiteful Sliver",2),triggered).
targeted(("Spiteful Sliver",2)).
continuous(("Spiteful Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Spiteful Sliver",1),1,add(ability(("Spiteful Sliver",2)))).

card("Spiteful Squad").
legal("Spiteful Squad").
printed_size("Spiteful Squad",0,0).
mana_value("Spiteful Squad",4).
cost_symbol("Spiteful Squad",1,w).
cost_symbol("Spiteful Squad",2,b).
identity("Spiteful Squad",w).
identity("Spiteful Squad",b).
printed("Spiteful Squad",type(creature)).
printed("Spiteful Squad",subtype(creature,"Human")).
printed("Spiteful Squad",subtype(creature,"Warlock")).
printed("Spiteful Squad",color(w)).
printed("Spiteful Squad",color(b)).
printed("Spiteful Squad",keyword("deathtouch")).
printed("Spiteful Squad",ability(("Spiteful Squad",1))).
ability(("Spiteful Squad",1),static).
printed("Spiteful Squad",ability(("Spiteful Squad",2))).
ability(("Spiteful Squad",2),triggered).
targeted(("Spiteful Squad",2)).

card("Spiteful Visions").
legal("Spiteful Visions").
mana_value("Spiteful Visions",4).
cost_symbol("Spiteful Visions",1,b).
cost_symbol("Spiteful Visions",1,r).
cost_symbol("Spiteful Visions",2,b).
cost_symbol("Spiteful Visions",2,r).
identity("Spiteful Visions",b).
identity("Spiteful Visions",r).
printed("Spiteful Visions",type(enchantment)).
printed("Spiteful Visions",color(b)).
printed("Spiteful Visions",color(r)).
printed("Spiteful Visions",ability(("Spiteful Visions",1))).
ability(("Spiteful Visions",1),triggered).
printed("Spiteful Visions",ability(("Spiteful Visions",2))).
ability(("Spiteful Visions",2),triggered).

card("Spitemare").
legal("Spitemare").
printed_size("Spitemare",3,3).
mana_value("Spitemare",4).
cost_symbol("Spitemare",1,r).
cost_symbol("Spitemare",1,w).
cost_symbol("Spitemare",2,r).
cost_symbol("Spitemare",2,w).
identity("Spitemare",w).
identity("Spitemare",r).
printed("Spitemare",type(creature)).
printed("Spitemare",subtype(creature,"Elemental")).
printed("Spitemare",color(w)).
printed("Spitemare",color(r)).
printed("Spitemare",ability(("Spitemare",1))).
ability(("Spitemare",1),triggered).
targeted(("Spitemare",1)).

card("Spitfire Bastion").
legal("Spitfire Bastion").
mana_value("Spitfire Bastion",4).
identity("Spitfire Bastion",r).
printed("Spitfire Bastion",supertype(legendary)).
printed("Spitfire Bastion",type(land)).
printed("Spitfire Bastion",ability(("Spitfire Bastion",1))).
ability(("Spitfire Bastion",1),activated).
tap_cost(("Spitfire Bastion",1)).
adds(("Spitfire Bastion",1),mana(r,1)).
printed("Spitfire Bastion",ability(("Spitfire Bastion",2))).
ability(("Spitfire Bastion",2),activated).
tap_cost(("Spitfire Bastion",2)).
targeted(("Spitfire Bastion",2)).
face_of("Spitfire Bastion","Vance's Blasting Cannons // Spitfire Bastion",2).

card("Spitfire Handler").
legal("Spitfire Handler").
printed_size("Spitfire Handler",1,1).
mana_value("Spitfire Handler",2).
cost_symbol("Spitfire Handler",1,r).
identity("Spitfire Handler",r).
printed("Spitfire Handler",type(creature)).
printed("Spitfire Handler",subtype(creature,"Goblin")).
printed("Spitfire Handler",color(r)).
printed("Spitfire Handler",ability(("Spitfire Handler",1))).
ability(("Spitfire Handler",1),static).
printed("Spitfire Handler",ability(("Spitfire Handler",2))).
ability(("Spitfire Handler",2),activated).
lasting(("Spitfire Handler",2)).
on_source(("Spitfire Handler",2)).
continuous(("Spitfire Handler",2),1,filter(target,anything),always).
change(("Spitfire Handler",2),1,boost(1,0)).

card("Spitfire Lagac").
legal("Spitfire Lagac").
printed_size("Spitfire Lagac",3,4).
mana_value("Spitfire Lagac",4).
cost_symbol("Spitfire Lagac",1,r).
identity("Spitfire Lagac",r).
printed("Spitfire Lagac",type(creature)).
printed("Spitfire Lagac",subtype(creature,"Lizard")).
printed("Spitfire Lagac",color(r)).
printed("Spitfire Lagac",ability(("Spitfire Lagac",1))).
ability(("Spitfire Lagac",1),triggered).

card("Spitting Dilophosaurus").
legal("Spitting Dilophosaurus").
printed_size("Spitting Dilophosaurus",3,2).
mana_value("Spitting Dilophosaurus",3).
cost_symbol("Spitting Dilophosaurus",1,b).
identity("Spitting Dilophosaurus",b).
printed("Spitting Dilophosaurus",type(creature)).
printed("Spitting Dilophosaurus",subtype(creature,"Dinosaur")).
printed("Spitting Dilophosaurus",color(b)).
printed("Spitting Dilophosaurus",ability(("Spitting Dilophosaurus",1))).
ability(("Spitting Dilophosaurus",1),triggered).
targeted(("Spitting Dilophosaurus",1)).
printed("Spitting Dilophosaurus",ability(("Spitting Dilophosaurus",2))).
ability(("Spitting Dilophosaurus",2),static).

card("Spitting Drake").
legal("Spitting Drake").
printed_size("Spitting Drake",2,2).
mana_value("Spitting Drake",4).
cost_symbol("Spitting Drake",1,r).
identity("Spitting Drake",r).
printed("Spitting Drake",type(creature)).
printed("Spitting Drake",subtype(creature,"Drake")).
printed("Spitting Drake",color(r)).
printed("Spitting Drake",keyword("flying")).
printed("Spitting Drake",ability(("Spitting Drake",1))).
ability(("Spitting Drake",1),activated).
lasting(("Spitting Drake",1)).
on_source(("Spitting Drake",1)).
continuous(("Spitting Drake",1),1,filter(target,anything),always).
change(("Spitting Drake",1),1,boost(1,0)).

card("Spitting Earth").
legal("Spitting Earth").
mana_value("Spitting Earth",2).
cost_symbol("Spitting Earth",1,r).
identity("Spitting Earth",r).
printed("Spitting Earth",type(sorcery)).
printed("Spitting Earth",color(r)).
printed("Spitting Earth",ability(("Spitting Earth",1))).
ability(("Spitting Earth",1),spell).
targeted(("Spitting Earth",1)).

card("Spitting Gourna").
legal("Spitting Gourna").
printed_size("Spitting Gourna",3,4).
mana_value("Spitting Gourna",5).
cost_symbol("Spitting Gourna",1,g).
cost_symbol("Spitting Gourna",2,g).
identity("Spitting Gourna",g).
printed("Spitting Gourna",type(creature)).
printed("Spitting Gourna",subtype(creature,"Beast")).
printed("Spitting Gourna",color(g)).
printed("Spitting Gourna",keyword("reach")).
printed("Spitting Gourna",keyword("morph")).

card("Spitting Hydra").
legal("Spitting Hydra").
printed_size("Spitting Hydra",0,0).
mana_value("Spitting Hydra",5).
cost_symbol("Spitting Hydra",1,r).
cost_symbol("Spitting Hydra",2,r).
identity("Spitting Hydra",r).
printed("Spitting Hydra",type(creature)).
printed("Spitting Hydra",subtype(creature,"Hydra")).
printed("Spitting Hydra",color(r)).
printed("Spitting Hydra",ability(("Spitting Hydra",1))).
ability(("Spitting Hydra",1),static).
printed("Spitting Hydra",ability(("Spitting Hydra",2))).
ability(("Spitting Hydra",2),activated).
targeted(("Spitting Hydra",2)).

card("Spitting Image").
legal("Spitting Image").
mana_value("Spitting Image",6).
cost_symbol("Spitting Image",1,g).
cost_symbol("Spitting Image",1,u).
cost_symbol("Spitting Image",2,g).
cost_symbol("Spitting Image",2,u).
identity("Spitting Image",u).
identity("Spitting Image",g).
printed("Spitting Image",type(sorcery)).
printed("Spitting Image",color(u)).
printed("Spitting Image",color(g)).
printed("Spitting Image",keyword("retrace")).
printed("Spitting Image",ability(("Spitting Image",1))).
ability(("Spitting Image",1),spell).
targeted(("Spitting Image",1)).

card("Spitting Sliver").
legal("Spitting Sliver").
printed_size("Spitting Sliver",3,3).
mana_value("Spitting Sliver",5).
cost_symbol("Spitting Sliver",1,b).
identity("Spitting Sliver",b).
printed("Spitting Sliver",type(creature)).
printed("Spitting Sliver",subtype(creature,"Sliver")).
printed("Spitting Sliver",color(b)).
printed("Spitting Sliver",ability(("Spitting Sliver",1))).
ability(("Spitting Sliver",1),static).
continuous(("Spitting Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Spitting Sliver",1),1,add(keyword("first strike"))).

card("Spitting Slug").
legal("Spitting Slug").
printed_size("Spitting Slug",2,4).
mana_value("Spitting Slug",3).
cost_symbol("Spitting Slug",1,g).
cost_symbol("Spitting Slug",2,g).
identity("Spitting Slug",g).
printed("Spitting Slug",type(creature)).
printed("Spitting Slug",subtype(creature,"Slug")).
printed("Spitting Slug",color(g)).
printed("Spitting Slug",ability(("Spitting Slug",1))).
ability(("Spitting Slug",1),triggered).
lasting(("Spitting Slug",1)).
on_source(("Spitting Slug",1)).
unmodelled(("Spitting Slug",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Spitting Slug",1),keyword("first strike"),filter(battlefield(everyone),anything)).

card("Spitting Spider").
legal("Spitting Spider").
printed_size("Spitting Spider",3,5).
mana_value("Spitting Spider",5).
cost_symbol("Spitting Spider",1,g).
cost_symbol("Spitting Spider",2,g).
identity("Spitting Spider",g).
printed("Spitting Spider",type(creature)).
printed("Spitting Spider",subtype(creature,"Spider")).
printed("Spitting Spider",color(g)).
printed("Spitting Spider",keyword("reach")).
printed("Spitting Spider",ability(("Spitting Spider",1))).
ability(("Spitting Spider",1),activated).

card("Splash Lasher").
legal("Splash Lasher").
printed_size("Splash Lasher",3,3).
mana_value("Splash Lasher",4).
cost_symbol("Splash Lasher",1,u).
identity("Splash Lasher",u).
printed("Splash Lasher",type(creature)).
printed("Splash Lasher",subtype(creature,"Frog")).
printed("Splash Lasher",subtype(creature,"Wizard")).
printed("Splash Lasher",color(u)).
printed("Splash Lasher",keyword("offspring")).
printed("Splash Lasher",ability(("Splash Lasher",1))).
ability(("Splash Lasher",1),triggered).
targeted(("Splash Lasher",1)).

card("Splash Lasher Token").
true_name("Splash Lasher Token","Splash Lasher").
token_card("Splash Lasher Token").
printed_size("Splash Lasher Token",1,1).
mana_value("Splash Lasher Token",4).
cost_symbol("Splash Lasher Token",1,u).
identity("Splash Lasher Token",u).
printed("Splash Lasher Token",type(creature)).
printed("Splash Lasher Token",subtype(creature,"Frog")).
printed("Splash Lasher Token",subtype(creature,"Wizard")).
printed("Splash Lasher Token",color(u)).
printed("Splash Lasher Token",ability(("Splash Lasher Token",1))).
ability(("Splash Lasher Token",1),triggered).
targeted(("Splash Lasher Token",1)).

card("Splash Portal").
legal("Splash Portal").
mana_value("Splash Portal",1).
cost_symbol("Splash Portal",1,u).
identity("Splash Portal",u).
printed("Splash Portal",type(sorcery)).
printed("Splash Portal",color(u)).
printed("Splash Portal",ability(("Splash Portal",1))).
ability(("Splash Portal",1),spell).
targeted(("Splash Portal",1)).

card("Splashy Spellcaster").
legal("Splashy Spellcaster").
printed_size("Splashy Spellcaster",2,4).
mana_value("Splashy Spellcaster",4).
cost_symbol("Splashy Spellcaster",1,u).
identity("Splashy Spellcaster",u).
printed("Splashy Spellcaster",type(creature)).
printed("Splashy Spellcaster",subtype(creature,"Elemental")).
printed("Splashy Spellcaster",subtype(creature,"Wizard")).
printed("Splashy Spellcaster",color(u)).
printed("Splashy Spellcaster",ability(("Splashy Spellcaster",1))).
ability(("Splashy Spellcaster",1),triggered).
targeted(("Splashy Spellcaster",1)).

card("Splatter Goblin").
legal("Splatter Goblin").
printed_size("Splatter Goblin",2,1).
mana_value("Splatter Goblin",2).
cost_symbol("Splatter Goblin",1,b).
identity("Splatter Goblin",b).
printed("Splatter Goblin",type(creature)).
printed("Splatter Goblin",subtype(creature,"Phyrexian")).
printed("Splatter Goblin",subtype(creature,"Goblin")).
printed("Splatter Goblin",color(b)).
printed("Splatter Goblin",ability(("Splatter Goblin",1))).
ability(("Splatter Goblin",1),triggered).
targeted(("Splatter Goblin",1)).
lasting(("Splatter Goblin",1)).
continuous(("Splatter Goblin",1),1,filter(target,anything),always).
change(("Splatter Goblin",1),1,boost(-1,-1)).

card("Splatter Technique").
mana_value("Splatter Technique",5).
cost_symbol("Splatter Technique",1,u).
cost_symbol("Splatter Technique",2,u).
cost_symbol("Splatter Technique",3,r).
cost_symbol("Splatter Technique",4,r).
identity("Splatter Technique",u).
identity("Splatter Technique",r).
printed("Splatter Technique",type(sorcery)).
printed("Splatter Technique",color(u)).
printed("Splatter Technique",color(r)).
printed("Splatter Technique",ability(("Splatter Technique",1))).
ability(("Splatter Technique",1),spell).

card("Splatter Thug").
legal("Splatter Thug").
printed_size("Splatter Thug",2,2).
mana_value("Splatter Thug",3).
cost_symbol("Splatter Thug",1,r).
identity("Splatter Thug",r).
printed("Splatter Thug",type(creature)).
printed("Splatter Thug",subtype(creature,"Human")).
printed("Splatter Thug",subtype(creature,"Warrior")).
printed("Splatter Thug",color(r)).
printed("Splatter Thug",keyword("first strike")).
printed("Splatter Thug",keyword("unleash")).

card("Splendid Agony").
legal("Splendid Agony").
mana_value("Splendid Agony",3).
cost_symbol("Splendid Agony",1,b).
identity("Splendid Agony",b).
printed("Splendid Agony",type(instant)).
printed("Splendid Agony",color(b)).
printed("Splendid Agony",ability(("Splendid Agony",1))).
ability(("Splendid Agony",1),spell).
targeted(("Splendid Agony",1)).

card("Splendid Genesis").
mana_value("Splendid Genesis",4).
cost_symbol("Splendid Genesis",1,g).
cost_symbol("Splendid Genesis",2,g).
cost_symbol("Splendid Genesis",3,g).
cost_symbol("Splendid Genesis",4,g).
identity("Splendid Genesis",g).
printed("Splendid Genesis",type(sorcery)).
printed("Splendid Genesis",color(g)).
printed("Splendid Genesis",ability(("Splendid Genesis",1))).
ability(("Splendid Genesis",1),spell).

card("Splendid Reclamation").
legal("Splendid Reclamation").
mana_value("Splendid Reclamation",4).
cost_symbol("Splendid Reclamation",1,g).
identity("Splendid Reclamation",g).
printed("Splendid Reclamation",type(sorcery)).
printed("Splendid Reclamation",color(g)).
printed("Splendid Reclamation",ability(("Splendid Reclamation",1))).
ability(("Splendid Reclamation",1),spell).

card("Splendor Mare").
legal("Splendor Mare").
printed_size("Splendor Mare",3,3).
mana_value("Splendor Mare",3).
cost_symbol("Splendor Mare",1,w).
identity("Splendor Mare",w).
printed("Splendor Mare",type(creature)).
printed("Splendor Mare",subtype(creature,"Elk")).
printed("Splendor Mare",subtype(creature,"Unicorn")).
printed("Splendor Mare",color(w)).
printed("Splendor Mare",keyword("lifelink")).
printed("Splendor Mare",keyword("cycling")).
printed("Splendor Mare",ability(("Splendor Mare",1))).
ability(("Splendor Mare",1),activated).
printed("Splendor Mare",ability(("Splendor Mare",2))).
ability(("Splendor Mare",2),triggered).
targeted(("Splendor Mare",2)).

card("Splicer's Skill").
legal("Splicer's Skill").
mana_value("Splicer's Skill",3).
cost_symbol("Splicer's Skill",1,w).
identity("Splicer's Skill",w).
printed("Splicer's Skill",type(sorcery)).
printed("Splicer's Skill",color(w)).
printed("Splicer's Skill",keyword("splice")).
printed("Splicer's Skill",ability(("Splicer's Skill",1))).
ability(("Splicer's Skill",1),spell).

card("Splinter").
legal("Splinter").
mana_value("Splinter",4).
cost_symbol("Splinter",1,g).
cost_symbol("Splinter",2,g).
identity("Splinter",g).
printed("Splinter",type(sorcery)).
printed("Splinter",color(g)).
printed("Splinter",ability(("Splinter",1))).
ability(("Splinter",1),spell).
targeted(("Splinter",1)).

card("Splinter, Aging Champion").
printed_size("Splinter, Aging Champion",2,2).
mana_value("Splinter, Aging Champion",3).
cost_symbol("Splinter, Aging Champion",1,w).
identity("Splinter, Aging Champion",w).
printed("Splinter, Aging Champion",supertype(legendary)).
printed("Splinter, Aging Champion",type(creature)).
printed("Splinter, Aging Champion",subtype(creature,"Mutant")).
printed("Splinter, Aging Champion",subtype(creature,"Ninja")).
printed("Splinter, Aging Champion",subtype(creature,"Rat")).
printed("Splinter, Aging Champion",color(w)).
printed("Splinter, Aging Champion",ability(("Splinter, Aging Champion",1))).
ability(("Splinter, Aging Champion",1),triggered).
targeted(("Splinter, Aging Champion",1)).
printed("Splinter, Aging Champion",ability(("Splinter, Aging Champion",2))).
ability(("Splinter, Aging Champion",2),triggered).
targeted(("Splinter, Aging Champion",2)).

card("Splinter, Hamato Yoshi").
printed_size("Splinter, Hamato Yoshi",1,3).
mana_value("Splinter, Hamato Yoshi",2).
cost_symbol("Splinter, Hamato Yoshi",1,b).
identity("Splinter, Hamato Yoshi",b).
printed("Splinter, Hamato Yoshi",supertype(legendary)).
printed("Splinter, Hamato Yoshi",type(creature)).
printed("Splinter, Hamato Yoshi",subtype(creature,"Mutant")).
printed("Splinter, Hamato Yoshi",subtype(creature,"Ninja")).
printed("Splinter, Hamato Yoshi",subtype(creature,"Rat")).
printed("Splinter, Hamato Yoshi",color(b)).
printed("Splinter, Hamato Yoshi",keyword("sneak")).
printed("Splinter, Hamato Yoshi",keyword("menace")).
printed("Splinter, Hamato Yoshi",ability(("Splinter, Hamato Yoshi",1))).
ability(("Splinter, Hamato Yoshi",1),static).
continuous(("Splinter, Hamato Yoshi",1),1,filter(except(battlefield(you),self),subtype(creature,"Ninja")),always).
change(("Splinter, Hamato Yoshi",1),1,boost(1,1)).

card("Splinter & Leo, Father & Son").
printed_size("Splinter & Leo, Father & Son",2,2).
mana_value("Splinter & Leo, Father & Son",3).
cost_symbol("Splinter & Leo, Father & Son",1,w).
identity("Splinter & Leo, Father & Son",w).
printed("Splinter & Leo, Father & Son",supertype(legendary)).
printed("Splinter & Leo, Father & Son",type(creature)).
printed("Splinter & Leo, Father & Son",subtype(creature,"Mutant")).
printed("Splinter & Leo, Father & Son",subtype(creature,"Ninja")).
printed("Splinter & Leo, Father & Son",subtype(creature,"Rat")).
printed("Splinter & Leo, Father & Son",subtype(creature,"Turtle")).
printed("Splinter & Leo, Father & Son",color(w)).
printed("Splinter & Leo, Father & Son",ability(("Splinter & Leo, Father & Son",1))).
ability(("Splinter & Leo, Father & Son",1),triggered).
targeted(("Splinter & Leo, Father & Son",1)).

card("Splinter, Radical Rat").
printed_size("Splinter, Radical Rat",2,4).
mana_value("Splinter, Radical Rat",3).
cost_symbol("Splinter, Radical Rat",1,w).
cost_symbol("Splinter, Radical Rat",1,b).
cost_symbol("Splinter, Radical Rat",2,w).
cost_symbol("Splinter, Radical Rat",2,b).
identity("Splinter, Radical Rat",w).
identity("Splinter, Radical Rat",u).
identity("Splinter, Radical Rat",b).
printed("Splinter, Radical Rat",supertype(legendary)).
printed("Splinter, Radical Rat",type(creature)).
printed("Splinter, Radical Rat",subtype(creature,"Mutant")).
printed("Splinter, Radical Rat",subtype(creature,"Ninja")).
printed("Splinter, Radical Rat",subtype(creature,"Rat")).
printed("Splinter, Radical Rat",color(w)).
printed("Splinter, Radical Rat",color(b)).
printed("Splinter, Radical Rat",ability(("Splinter, Radical Rat",1))).
ability(("Splinter, Radical Rat",1),static).
printed("Splinter, Radical Rat",ability(("Splinter, Radical Rat",2))).
ability(("Splinter, Radical Rat",2),activated).
targeted(("Splinter, Radical Rat",2)).

card("Splinter, the Mentor").
printed_size("Splinter, the Mentor",2,2).
mana_value("Splinter, the Mentor",2).
cost_symbol("Splinter, the Mentor",1,b).
identity("Splinter, the Mentor",b).
printed("Splinter, the Mentor",supertype(legendary)).
printed("Splinter, the Mentor",type(creature)).
printed("Splinter, the Mentor",subtype(creature,"Mutant")).
printed("Splinter, the Mentor",subtype(creature,"Ninja")).
printed("Splinter, the Mentor",subtype(creature,"Rat")).
printed("Splinter, the Mentor",color(b)).
printed("Splinter, the Mentor",keyword("menace")).
printed("Splinter, the Mentor",keyword("partner")).
printed("Splinter, the Mentor",ability(("Splinter, the Mentor",1))).
ability(("Splinter, the Mentor",1),triggered).

card("Splinter Twin").
legal("Splinter Twin").
mana_value("Splinter Twin",4).
cost_symbol("Splinter Twin",1,r).
cost_symbol("Splinter Twin",2,r).
identity("Splinter Twin",r).
printed("Splinter Twin",type(enchantment)).
printed("Splinter Twin",subtype(enchantment,"Aura")).
printed("Splinter Twin",color(r)).
printed("Splinter Twin",keyword("enchant")).
printed("Splinter Twin",ability(("Splinter Twin",1))).
ability(("Splinter Twin",1),static).
printed("Splinter Twin",ability(("Splinter Twin",2))).
ability(("Splinter Twin",2),static).
ability(("Splinter Twin",3),activated).
tap_cost(("Splinter Twin",3)).
lasting(("Splinter Twin",3)).
unmodelled(("Splinter Twin",3),keyword("haste"),filter(battlefield(everyone),anything)).
continuous(("Splinter Twin",2),1,filter(attached,anything),always).
change(("Splinter Twin",2),1,add(ability(("Splinter Twin",3)))).

card("Splinterfright").
legal("Splinterfright").
printed_size("Splinterfright",0,0).
mana_value("Splinterfright",3).
cost_symbol("Splinterfright",1,g).
identity("Splinterfright",g).
printed("Splinterfright",type(creature)).
printed("Splinterfright",subtype(creature,"Elemental")).
printed("Splinterfright",color(g)).
printed("Splinterfright",keyword("trample")).
printed("Splinterfright",ability(("Splinterfright",1))).
ability(("Splinterfright",1),static).
continuous(("Splinterfright",1),1,filter(self,anything),always).
change(("Splinterfright",1),1,define_size(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Splinterfright",ability(("Splinterfright",2))).
ability(("Splinterfright",2),triggered).

card("Splintering Wind").
legal("Splintering Wind").
mana_value("Splintering Wind",4).
cost_symbol("Splintering Wind",1,g).
cost_symbol("Splintering Wind",2,g).
identity("Splintering Wind",g).
printed("Splintering Wind",type(enchantment)).
printed("Splintering Wind",color(g)).
printed("Splintering Wind",ability(("Splintering Wind",1))).
ability(("Splintering Wind",1),activated).
targeted(("Splintering Wind",1)).
lasting(("Splintering Wind",1)).
unmodelled(("Splintering Wind",1),keyword("flying"),filter(target,anything)).
unmodelled(("Splintering Wind",1),keyword("cumulative upkeep"),filter(target,anything)).

card("Splinter's Technique").
mana_value("Splinter's Technique",4).
cost_symbol("Splinter's Technique",1,b).
identity("Splinter's Technique",b).
printed("Splinter's Technique",type(sorcery)).
printed("Splinter's Technique",color(b)).
printed("Splinter's Technique",keyword("sneak")).
printed("Splinter's Technique",ability(("Splinter's Technique",1))).
ability(("Splinter's Technique",1),spell).

card("Split Decision").
legal("Split Decision").
mana_value("Split Decision",2).
cost_symbol("Split Decision",1,u).
identity("Split Decision",u).
printed("Split Decision",type(instant)).
printed("Split Decision",color(u)).
printed("Split Decision",ability(("Split Decision",1))).
ability(("Split Decision",1),spell).
targeted(("Split Decision",1)).

card("Split Screen").
mana_value("Split Screen",4).
printed("Split Screen",type(artifact)).
printed("Split Screen",ability(("Split Screen",1))).
ability(("Split Screen",1),triggered).
printed("Split Screen",ability(("Split Screen",2))).
ability(("Split Screen",2),static).
printed("Split Screen",ability(("Split Screen",3))).
ability(("Split Screen",3),triggered).

card("Split-Tail Miko").
legal("Split-Tail Miko").
printed_size("Split-Tail Miko",1,1).
mana_value("Split-Tail Miko",2).
cost_symbol("Split-Tail Miko",1,w).
identity("Split-Tail Miko",w).
printed("Split-Tail Miko",type(creature)).
printed("Split-Tail Miko",subtype(creature,"Fox")).
printed("Split-Tail Miko",subtype(creature,"Cleric")).
printed("Split-Tail Miko",color(w)).
printed("Split-Tail Miko",ability(("Split-Tail Miko",1))).
ability(("Split-Tail Miko",1),activated).
tap_cost(("Split-Tail Miko",1)).
targeted(("Split-Tail Miko",1)).

card("Split the Party").
legal("Split the Party").
mana_value("Split the Party",5).
cost_symbol("Split the Party",1,u).
cost_symbol("Split the Party",2,u).
identity("Split the Party",u).
printed("Split the Party",type(sorcery)).
printed("Split the Party",color(u)).
printed("Split the Party",ability(("Split the Party",1))).
ability(("Split the Party",1),spell).
targeted(("Split the Party",1)).

card("Split the Spoils").
legal("Split the Spoils").
mana_value("Split the Spoils",3).
cost_symbol("Split the Spoils",1,g).
identity("Split the Spoils",g).
printed("Split the Spoils",type(sorcery)).
printed("Split the Spoils",color(g)).
printed("Split the Spoils",ability(("Split the Spoils",1))).
ability(("Split the Spoils",1),spell).
targeted(("Split the Spoils",1)).

card("Split Up").
legal("Split Up").
mana_value("Split Up",3).
cost_symbol("Split Up",1,w).
cost_symbol("Split Up",2,w).
identity("Split Up",w).
printed("Split Up",type(sorcery)).
printed("Split Up",color(w)).
printed("Split Up",ability(("Split Up",1))).
ability(("Split Up",1),spell).

card("Splitskin Doll").
legal("Splitskin Doll").
printed_size("Splitskin Doll",2,1).
mana_value("Splitskin Doll",2).
cost_symbol("Splitskin Doll",1,w).
identity("Splitskin Doll",w).
printed("Splitskin Doll",type(artifact)).
printed("Splitskin Doll",type(creature)).
printed("Splitskin Doll",subtype(creature,"Toy")).
printed("Splitskin Doll",color(w)).
printed("Splitskin Doll",ability(("Splitskin Doll",1))).
ability(("Splitskin Doll",1),triggered).

card("Splitting Headache").
legal("Splitting Headache").
mana_value("Splitting Headache",4).
cost_symbol("Splitting Headache",1,b).
identity("Splitting Headache",b).
printed("Splitting Headache",type(sorcery)).
printed("Splitting Headache",color(b)).
printed("Splitting Headache",ability(("Splitting Headache",1))).
ability(("Splitting Headache",1),spell).

card("Splitting Slime").
legal("Splitting Slime").
printed_size("Splitting Slime",3,3).
mana_value("Splitting Slime",5).
cost_symbol("Splitting Slime",1,g).
cost_symbol("Splitting Slime",2,g).
identity("Splitting Slime",g).
printed("Splitting Slime",type(creature)).
printed("Splitting Slime",subtype(creature,"Ooze")).
printed("Splitting Slime",color(g)).
printed("Splitting Slime",ability(("Splitting Slime",1))).
ability(("Splitting Slime",1),activated).
printed("Splitting Slime",ability(("Splitting Slime",2))).
ability(("Splitting Slime",2),triggered).

card("Splitting the Powerstone").
legal("Splitting the Powerstone").
mana_value("Splitting the Powerstone",3).
cost_symbol("Splitting the Powerstone",1,u).
identity("Splitting the Powerstone",u).
printed("Splitting the Powerstone",type(sorcery)).
printed("Splitting the Powerstone",color(u)).
printed("Splitting the Powerstone",ability(("Splitting the Powerstone",1))).
ability(("Splitting the Powerstone",1),spell).

card("Spoils of Adventure").
legal("Spoils of Adventure").
mana_value("Spoils of Adventure",6).
cost_symbol("Spoils of Adventure",1,w).
cost_symbol("Spoils of Adventure",2,u).
identity("Spoils of Adventure",w).
identity("Spoils of Adventure",u).
printed("Spoils of Adventure",type(instant)).
printed("Spoils of Adventure",color(w)).
printed("Spoils of Adventure",color(u)).
printed("Spoils of Adventure",ability(("Spoils of Adventure",1))).
ability(("Spoils of Adventure",1),spell).

card("Spoils of Blood").
legal("Spoils of Blood").
mana_value("Spoils of Blood",1).
cost_symbol("Spoils of Blood",1,b).
identity("Spoils of Blood",b).
printed("Spoils of Blood",type(instant)).
printed("Spoils of Blood",color(b)).
printed("Spoils of Blood",ability(("Spoils of Blood",1))).
ability(("Spoils of Blood",1),spell).

card("Spoils of Evil").
legal("Spoils of Evil").
mana_value("Spoils of Evil",3).
cost_symbol("Spoils of Evil",1,b).
identity("Spoils of Evil",b).
printed("Spoils of Evil",type(instant)).
printed("Spoils of Evil",color(b)).
printed("Spoils of Evil",ability(("Spoils of Evil",1))).
ability(("Spoils of Evil",1),spell).
targeted(("Spoils of Evil",1)).
unmodelled(("Spoils of Evil",1),mana,filter(self,anything)).

card("Spoils of the Hunt").
legal("Spoils of the Hunt").
mana_value("Spoils of the Hunt",3).
cost_symbol("Spoils of the Hunt",1,g).
identity("Spoils of the Hunt",g).
printed("Spoils of the Hunt",type(instant)).
printed("Spoils of the Hunt",color(g)).
printed("Spoils of the Hunt",ability(("Spoils of the Hunt",1))).
ability(("Spoils of the Hunt",1),spell).
targeted(("Spoils of the Hunt",1)).
lasting(("Spoils of the Hunt",1)).
unmodelled(("Spoils of the Hunt",1),size,filter(target,anything)).

card("Spoils of the Vault").
legal("Spoils of the Vault").
mana_value("Spoils of the Vault",1).
cost_symbol("Spoils of the Vault",1,b).
identity("Spoils of the Vault",b).
printed("Spoils of the Vault",type(instant)).
printed("Spoils of the Vault",color(b)).
printed("Spoils of the Vault",ability(("Spoils of the Vault",1))).
ability(("Spoils of the Vault",1),spell).

card("Spoils of Victory").
legal("Spoils of Victory").
mana_value("Spoils of Victory",3).
cost_symbol("Spoils of Victory",1,g).
identity("Spoils of Victory",g).
printed("Spoils of Victory",type(sorcery)).
printed("Spoils of Victory",color(g)).
printed("Spoils of Victory",ability(("Spoils of Victory",1))).
ability(("Spoils of Victory",1),spell).

card("Spoils of War").
legal("Spoils of War").
mana_value("Spoils of War",1).
cost_symbol("Spoils of War",1,b).
identity("Spoils of War",b).
printed("Spoils of War",type(sorcery)).
printed("Spoils of War",color(b)).
printed("Spoils of War",ability(("Spoils of War",1))).
ability(("Spoils of War",1),spell).
targeted(("Spoils of War",1)).

card("Spontaneous Artist").
legal("Spontaneous Artist").
printed_size("Spontaneous Artist",3,3).
mana_value("Spontaneous Artist",4).
cost_symbol("Spontaneous Artist",1,r).
identity("Spontaneous Artist",r).
printed("Spontaneous Artist",type(creature)).
printed("Spontaneous Artist",subtype(creature,"Human")).
printed("Spontaneous Artist",subtype(creature,"Rogue")).
printed("Spontaneous Artist",color(r)).
printed("Spontaneous Artist",ability(("Spontaneous Artist",1))).
ability(("Spontaneous Artist",1),triggered).
printed("Spontaneous Artist",ability(("Spontaneous Artist",2))).
ability(("Spontaneous Artist",2),activated).
targeted(("Spontaneous Artist",2)).
lasting(("Spontaneous Artist",2)).
continuous(("Spontaneous Artist",2),1,filter(target,anything),always).
change(("Spontaneous Artist",2),1,add(keyword("haste"))).

card("Spontaneous Combustion").
legal("Spontaneous Combustion").
mana_value("Spontaneous Combustion",3).
cost_symbol("Spontaneous Combustion",1,b).
cost_symbol("Spontaneous Combustion",2,r).
identity("Spontaneous Combustion",b).
identity("Spontaneous Combustion",r).
printed("Spontaneous Combustion",type(instant)).
printed("Spontaneous Combustion",color(b)).
printed("Spontaneous Combustion",color(r)).
printed("Spontaneous Combustion",ability(("Spontaneous Combustion",1))).
ability(("Spontaneous Combustion",1),spell).

card("Spontaneous Flight").
legal("Spontaneous Flight").
mana_value("Spontaneous Flight",3).
cost_symbol("Spontaneous Flight",1,w).
identity("Spontaneous Flight",w).
printed("Spontaneous Flight",type(instant)).
printed("Spontaneous Flight",color(w)).
printed("Spontaneous Flight",ability(("Spontaneous Flight",1))).
ability(("Spontaneous Flight",1),spell).
targeted(("Spontaneous Flight",1)).
lasting(("Spontaneous Flight",1)).
continuous(("Spontaneous Flight",1),1,filter(target,anything),always).
change(("Spontaneous Flight",1),1,boost(2,2)).

card("Spontaneous Generation").
legal("Spontaneous Generation").
mana_value("Spontaneous Generation",4).
cost_symbol("Spontaneous Generation",1,g).
identity("Spontaneous Generation",g).
printed("Spontaneous Generation",type(sorcery)).
printed("Spontaneous Generation",color(g)).
printed("Spontaneous Generation",ability(("Spontaneous Generation",1))).
ability(("Spontaneous Generation",1),spell).

card("Spontaneous Mutation").
legal("Spontaneous Mutation").
mana_value("Spontaneous Mutation",1).
cost_symbol("Spontaneous Mutation",1,u).
identity("Spontaneous Mutation",u).
printed("Spontaneous Mutation",type(enchantment)).
printed("Spontaneous Mutation",subtype(enchantment,"Aura")).
printed("Spontaneous Mutation",color(u)).
printed("Spontaneous Mutation",keyword("flash")).
printed("Spontaneous Mutation",keyword("enchant")).
printed("Spontaneous Mutation",ability(("Spontaneous Mutation",1))).
ability(("Spontaneous Mutation",1),static).
printed("Spontaneous Mutation",ability(("Spontaneous Mutation",2))).
ability(("Spontaneous Mutation",2),static).
continuous(("Spontaneous Mutation",2),1,filter(attached,anything),always).
change(("Spontaneous Mutation",2),1,boost(product(-1,count(filter(graveyard(you),anything))),0)).

card("Spooky Clown Mox").
printed("Spooky Clown Mox",keyword("vigilance")).
printed("Spooky Clown Mox",ability(("Spooky Clown Mox",1))).
ability(("Spooky Clown Mox",1),activated).
tap_cost(("Spooky Clown Mox",1)).
targeted(("Spooky Clown Mox",1)).
printed("Spooky Clown Mox",ability(("Spooky Clown Mox",2))).
ability(("Spooky Clown Mox",2),static).
unmodelled(("Spooky Clown Mox",2),size,filter(battlefield(everyone),anything)).
printed("Spooky Clown Mox",ability(("Spooky Clown Mox",3))).
ability(("Spooky Clown Mox",3),static).
unmodelled(("Spooky Clown Mox",3),size,filter(battlefield(everyone),anything)).

card("Spore Burst").
legal("Spore Burst").
mana_value("Spore Burst",4).
cost_symbol("Spore Burst",1,g).
identity("Spore Burst",g).
printed("Spore Burst",type(sorcery)).
printed("Spore Burst",color(g)).
printed("Spore Burst",ability(("Spore Burst",1))).
ability(("Spore Burst",1),spell).

card("Spore Cloud").
legal("Spore Cloud").
mana_value("Spore Cloud",3).
cost_symbol("Spore Cloud",1,g).
cost_symbol("Spore Cloud",2,g).
identity("Spore Cloud",g).
printed("Spore Cloud",type(instant)).
printed("Spore Cloud",color(g)).
printed("Spore Cloud",ability(("Spore Cloud",1))).
ability(("Spore Cloud",1),spell).

card("Spore Crawler").
legal("Spore Crawler").
printed_size("Spore Crawler",3,2).
mana_value("Spore Crawler",3).
cost_symbol("Spore Crawler",1,g).
identity("Spore Crawler",g).
printed("Spore Crawler",type(creature)).
printed("Spore Crawler",subtype(creature,"Fungus")).
printed("Spore Crawler",color(g)).
printed("Spore Crawler",ability(("Spore Crawler",1))).
ability(("Spore Crawler",1),triggered).

card("Spore Flower").
legal("Spore Flower").
printed_size("Spore Flower",0,1).
mana_value("Spore Flower",2).
cost_symbol("Spore Flower",1,g).
cost_symbol("Spore Flower",2,g).
identity("Spore Flower",g).
printed("Spore Flower",type(creature)).
printed("Spore Flower",subtype(creature,"Fungus")).
printed("Spore Flower",color(g)).
printed("Spore Flower",ability(("Spore Flower",1))).
ability(("Spore Flower",1),triggered).
printed("Spore Flower",ability(("Spore Flower",2))).
ability(("Spore Flower",2),activated).

card("Spore Frog").
legal("Spore Frog").
printed_size("Spore Frog",1,1).
mana_value("Spore Frog",1).
cost_symbol("Spore Frog",1,g).
identity("Spore Frog",g).
printed("Spore Frog",type(creature)).
printed("Spore Frog",subtype(creature,"Frog")).
printed("Spore Frog",color(g)).
printed("Spore Frog",ability(("Spore Frog",1))).
ability(("Spore Frog",1),activated).

card("Spore Swarm").
legal("Spore Swarm").
mana_value("Spore Swarm",4).
cost_symbol("Spore Swarm",1,g).
identity("Spore Swarm",g).
printed("Spore Swarm",type(instant)).
printed("Spore Swarm",color(g)).
printed("Spore Swarm",ability(("Spore Swarm",1))).
ability(("Spore Swarm",1),spell).

card("Sporeback Troll").
legal("Sporeback Troll").
printed_size("Sporeback Troll",0,0).
mana_value("Sporeback Troll",4).
cost_symbol("Sporeback Troll",1,g).
identity("Sporeback Troll",g).
printed("Sporeback Troll",type(creature)).
printed("Sporeback Troll",subtype(creature,"Troll")).
printed("Sporeback Troll",subtype(creature,"Mutant")).
printed("Sporeback Troll",color(g)).
printed("Sporeback Troll",keyword("graft")).
printed("Sporeback Troll",ability(("Sporeback Troll",1))).
ability(("Sporeback Troll",1),activated).
targeted(("Sporeback Troll",1)).

card("Sporeback Wolf").
legal("Sporeback Wolf").
printed_size("Sporeback Wolf",2,2).
mana_value("Sporeback Wolf",2).
cost_symbol("Sporeback Wolf",1,g).
identity("Sporeback Wolf",g).
printed("Sporeback Wolf",type(creature)).
printed("Sporeback Wolf",subtype(creature,"Wolf")).
printed("Sporeback Wolf",color(g)).
printed("Sporeback Wolf",ability(("Sporeback Wolf",1))).
ability(("Sporeback Wolf",1),static).
continuous(("Sporeback Wolf",1),1,filter(self,anything),your_turn).
change(("Sporeback Wolf",1),1,boost(0,2)).

card("Sporecap Spider").
legal("Sporecap Spider").
printed_size("Sporecap Spider",1,5).
mana_value("Sporecap Spider",3).
cost_symbol("Sporecap Spider",1,g).
identity("Sporecap Spider",g).
printed("Sporecap Spider",type(creature)).
printed("Sporecap Spider",subtype(creature,"Spider")).
printed("Sporecap Spider",color(g)).
printed("Sporecap Spider",keyword("reach")).

card("Sporecrown Thallid").
legal("Sporecrown Thallid").
printed_size("Sporecrown Thallid",2,2).
mana_value("Sporecrown Thallid",2).
cost_symbol("Sporecrown Thallid",1,g).
identity("Sporecrown Thallid",g).
printed("Sporecrown Thallid",type(creature)).
printed("Sporecrown Thallid",subtype(creature,"Fungus")).
printed("Sporecrown Thallid",color(g)).
printed("Sporecrown Thallid",ability(("Sporecrown Thallid",1))).
ability(("Sporecrown Thallid",1),static).
continuous(("Sporecrown Thallid",1),1,filter(except(battlefield(you),self),both(type(creature),either(subtype(creature,"Fungus"),subtype(creature,"Saproling")))),always).
change(("Sporecrown Thallid",1),1,boost(1,1)).

card("Sporemound").
legal("Sporemound").
printed_size("Sporemound",3,3).
mana_value("Sporemound",5).
cost_symbol("Sporemound",1,g).
cost_symbol("Sporemound",2,g).
identity("Sporemound",g).
printed("Sporemound",type(creature)).
printed("Sporemound",subtype(creature,"Fungus")).
printed("Sporemound",color(g)).
printed("Sporemound",ability(("Sporemound",1))).
ability(("Sporemound",1),triggered).

card("Sporesower Thallid").
legal("Sporesower Thallid").
printed_size("Sporesower Thallid",4,4).
mana_value("Sporesower Thallid",4).
cost_symbol("Sporesower Thallid",1,g).
cost_symbol("Sporesower Thallid",2,g).
identity("Sporesower Thallid",g).
printed("Sporesower Thallid",type(creature)).
printed("Sporesower Thallid",subtype(creature,"Fungus")).
printed("Sporesower Thallid",color(g)).
printed("Sporesower Thallid",ability(("Sporesower Thallid",1))).
ability(("Sporesower Thallid",1),triggered).
printed("Sporesower Thallid",ability(("Sporesower Thallid",2))).
ability(("Sporesower Thallid",2),activated).

card("Sporeweb Weaver").
legal("Sporeweb Weaver").
printed_size("Sporeweb Weaver",1,4).
mana_value("Sporeweb Weaver",3).
cost_symbol("Sporeweb Weaver",1,g).
identity("Sporeweb Weaver",g).
printed("Sporeweb Weaver",type(creature)).
printed("Sporeweb Weaver",subtype(creature,"Spider")).
printed("Sporeweb Weaver",color(g)).
printed("Sporeweb Weaver",keyword("reach")).
printed("Sporeweb Weaver",keyword("hexproof from blue")).
printed("Sporeweb Weaver",ability(("Sporeweb Weaver",1))).
ability(("Sporeweb Weaver",1),triggered).

card("Sporocyst").
legal("Sporocyst").
printed_size("Sporocyst",0,0).
mana_value("Sporocyst",1).
cost_symbol("Sporocyst",1,g).
identity("Sporocyst",g).
printed("Sporocyst",type(creature)).
printed("Sporocyst",subtype(creature,"Tyranid")).
printed("Sporocyst",color(g)).
printed("Sporocyst",keyword("ravenous")).
printed("Sporocyst",keyword("defender")).
printed("Sporocyst",ability(("Sporocyst",1))).
ability(("Sporocyst",1),triggered).

card("Sporogenesis").
legal("Sporogenesis").
mana_value("Sporogenesis",4).
cost_symbol("Sporogenesis",1,g).
identity("Sporogenesis",g).
printed("Sporogenesis",type(enchantment)).
printed("Sporogenesis",color(g)).
printed("Sporogenesis",ability(("Sporogenesis",1))).
ability(("Sporogenesis",1),triggered).
targeted(("Sporogenesis",1)).
printed("Sporogenesis",ability(("Sporogenesis",2))).
ability(("Sporogenesis",2),triggered).
printed("Sporogenesis",ability(("Sporogenesis",3))).
ability(("Sporogenesis",3),triggered).

card("Sporogenic Infection").
legal("Sporogenic Infection").
mana_value("Sporogenic Infection",2).
cost_symbol("Sporogenic Infection",1,b).
identity("Sporogenic Infection",b).
printed("Sporogenic Infection",type(enchantment)).
printed("Sporogenic Infection",subtype(enchantment,"Aura")).
printed("Sporogenic Infection",color(b)).
printed("Sporogenic Infection",keyword("enchant")).
printed("Sporogenic Infection",ability(("Sporogenic Infection",1))).
ability(("Sporogenic Infection",1),static).
printed("Sporogenic Infection",ability(("Sporogenic Infection",2))).
ability(("Sporogenic Infection",2),triggered).
targeted(("Sporogenic Infection",2)).
printed("Sporogenic Infection",ability(("Sporogenic Infection",3))).
ability(("Sporogenic Infection",3),triggered).

card("Sporoloth Ancient").
legal("Sporoloth Ancient").
printed_size("Sporoloth Ancient",4,4).
mana_value("Sporoloth Ancient",5).
cost_symbol("Sporoloth Ancient",1,g).
cost_symbol("Sporoloth Ancient",2,g).
identity("Sporoloth Ancient",g).
printed("Sporoloth Ancient",type(creature)).
printed("Sporoloth Ancient",subtype(creature,"Fungus")).
printed("Sporoloth Ancient",color(g)).
printed("Sporoloth Ancient",ability(("Sporoloth Ancient",1))).
ability(("Sporoloth Ancient",1),triggered).
printed("Sporoloth Ancient",ability(("Sporoloth Ancient",2))).
ability(("Sporoloth Ancient",2),static).
ability(("Sporoloth Ancient",3),activated).
continuous(("Sporoloth Ancient",2),1,filter(battlefield(you),type(creature)),always).
change(("Sporoloth Ancient",2),1,add(ability(("Sporoloth Ancient",3)))).

card("Spotcycle Scouter").
legal("Spotcycle Scouter").
printed_size("Spotcycle Scouter",3,2).
mana_value("Spotcycle Scouter",2).
cost_symbol("Spotcycle Scouter",1,w).
identity("Spotcycle Scouter",w).
printed("Spotcycle Scouter",type(artifact)).
printed("Spotcycle Scouter",subtype(artifact,"Vehicle")).
printed("Spotcycle Scouter",color(w)).
printed("Spotcycle Scouter",keyword("crew")).
printed("Spotcycle Scouter",ability(("Spotcycle Scouter",1))).
ability(("Spotcycle Scouter",1),triggered).
printed("Spotcycle Scouter",ability(("Spotcycle Scouter",2))).
ability(("Spotcycle Scouter",2),activated).
lasting(("Spotcycle Scouter",2)).
on_source(("Spotcycle Scouter",2)).
continuous(("Spotcycle Scouter",2),1,filter(target,anything),always).
change(("Spotcycle Scouter",2),1,add(type(artifact))).
change(("Spotcycle Scouter",2),1,add(type(creature))).

card("Spotlight Falcon").
printed_size("Spotlight Falcon",4,3).
mana_value("Spotlight Falcon",4).
cost_symbol("Spotlight Falcon",1,w).
cost_symbol("Spotlight Falcon",2,w).
identity("Spotlight Falcon",w).
printed("Spotlight Falcon",type(artifact)).
printed("Spotlight Falcon",type(creature)).
printed("Spotlight Falcon",subtype(creature,"Bird")).
printed("Spotlight Falcon",color(w)).
printed("Spotlight Falcon",keyword("flying")).
printed("Spotlight Falcon",ability(("Spotlight Falcon",1))).
ability(("Spotlight Falcon",1),static).
printed("Spotlight Falcon",ability(("Spotlight Falcon",2))).
ability(("Spotlight Falcon",2),triggered).

card("Spotted Griffin").
legal("Spotted Griffin").
printed_size("Spotted Griffin",2,3).
mana_value("Spotted Griffin",4).
cost_symbol("Spotted Griffin",1,w).
identity("Spotted Griffin",w).
printed("Spotted Griffin",type(creature)).
printed("Spotted Griffin",subtype(creature,"Griffin")).
printed("Spotted Griffin",color(w)).
printed("Spotted Griffin",keyword("flying")).

card("Spotter Thopter").
legal("Spotter Thopter").
printed_size("Spotter Thopter",4,5).
mana_value("Spotter Thopter",8).
identity("Spotter Thopter",u).
printed("Spotter Thopter",type(artifact)).
printed("Spotter Thopter",type(creature)).
printed("Spotter Thopter",subtype(creature,"Thopter")).
printed("Spotter Thopter",keyword("flying")).
printed("Spotter Thopter",ability(("Spotter Thopter",1))).
ability(("Spotter Thopter",1),static).
unmodelled(("Spotter Thopter",1),size,filter(battlefield(everyone),anything)).
printed("Spotter Thopter",ability(("Spotter Thopter",2))).
ability(("Spotter Thopter",2),triggered).

card("Spread the Sickness").
legal("Spread the Sickness").
mana_value("Spread the Sickness",5).
cost_symbol("Spread the Sickness",1,b).
identity("Spread the Sickness",b).
printed("Spread the Sickness",type(sorcery)).
printed("Spread the Sickness",color(b)).
printed("Spread the Sickness",ability(("Spread the Sickness",1))).
ability(("Spread the Sickness",1),spell).
targeted(("Spread the Sickness",1)).

card("Spreading Algae").
legal("Spreading Algae").
mana_value("Spreading Algae",1).
cost_symbol("Spreading Algae",1,g).
identity("Spreading Algae",g).
printed("Spreading Algae",type(enchantment)).
printed("Spreading Algae",subtype(enchantment,"Aura")).
printed("Spreading Algae",color(g)).
printed("Spreading Algae",keyword("enchant")).
printed("Spreading Algae",ability(("Spreading Algae",1))).
ability(("Spreading Algae",1),static).
printed("Spreading Algae",ability(("Spreading Algae",2))).
ability(("Spreading Algae",2),triggered).
printed("Spreading Algae",ability(("Spreading Algae",3))).
ability(("Spreading Algae",3),triggered).

card("Spreading Flames").
legal("Spreading Flames").
mana_value("Spreading Flames",7).
cost_symbol("Spreading Flames",1,r).
identity("Spreading Flames",r).
printed("Spreading Flames",type(instant)).
printed("Spreading Flames",color(r)).
printed("Spreading Flames",ability(("Spreading Flames",1))).
ability(("Spreading Flames",1),spell).
targeted(("Spreading Flames",1)).

card("Spreading Insurrection").
legal("Spreading Insurrection").
mana_value("Spreading Insurrection",5).
cost_symbol("Spreading Insurrection",1,r).
identity("Spreading Insurrection",r).
printed("Spreading Insurrection",type(sorcery)).
printed("Spreading Insurrection",color(r)).
printed("Spreading Insurrection",keyword("storm")).
printed("Spreading Insurrection",ability(("Spreading Insurrection",1))).
ability(("Spreading Insurrection",1),spell).
targeted(("Spreading Insurrection",1)).
lasting(("Spreading Insurrection",1)).
continuous(("Spreading Insurrection",1),1,filter(target,anything),always).
change(("Spreading Insurrection",1),1,take_control).
change(("Spreading Insurrection",1),1,add(keyword("haste"))).

card("Spreading Plague").
legal("Spreading Plague").
mana_value("Spreading Plague",5).
cost_symbol("Spreading Plague",1,b).
identity("Spreading Plague",b).
printed("Spreading Plague",type(enchantment)).
printed("Spreading Plague",color(b)).
printed("Spreading Plague",ability(("Spreading Plague",1))).
ability(("Spreading Plague",1),triggered).

card("Spreading Rot").
legal("Spreading Rot").
mana_value("Spreading Rot",5).
cost_symbol("Spreading Rot",1,b).
identity("Spreading Rot",b).
printed("Spreading Rot",type(sorcery)).
printed("Spreading Rot",color(b)).
printed("Spreading Rot",ability(("Spreading Rot",1))).
ability(("Spreading Rot",1),spell).
targeted(("Spreading Rot",1)).

card("Spreading Seas").
legal("Spreading Seas").
mana_value("Spreading Seas",2).
cost_symbol("Spreading Seas",1,u).
identity("Spreading Seas",u).
printed("Spreading Seas",type(enchantment)).
printed("Spreading Seas",subtype(enchantment,"Aura")).
printed("Spreading Seas",color(u)).
printed("Spreading Seas",keyword("enchant")).
printed("Spreading Seas",ability(("Spreading Seas",1))).
ability(("Spreading Seas",1),static).
printed("Spreading Seas",ability(("Spreading Seas",2))).
ability(("Spreading Seas",2),triggered).
printed("Spreading Seas",ability(("Spreading Seas",3))).
ability(("Spreading Seas",3),static).
continuous(("Spreading Seas",3),1,filter(attached,anything),always).
change(("Spreading Seas",3),1,clear(subtypes(land))).
change(("Spreading Seas",3),1,add(subtype(land,"Island"))).

card("Spring").
legal("Spring").
mana_value("Spring",3).
cost_symbol("Spring",1,g).
identity("Spring",u).
identity("Spring",g).
printed("Spring",type(sorcery)).
printed("Spring",color(g)).
printed("Spring",ability(("Spring",1))).
ability(("Spring",1),spell).
face_of("Spring","Spring // Mind",1).

card("Spring Cleaning").
legal("Spring Cleaning").
mana_value("Spring Cleaning",2).
cost_symbol("Spring Cleaning",1,g).
identity("Spring Cleaning",g).
printed("Spring Cleaning",type(instant)).
printed("Spring Cleaning",color(g)).
printed("Spring Cleaning",ability(("Spring Cleaning",1))).
ability(("Spring Cleaning",1),spell).
targeted(("Spring Cleaning",1)).

card("Spring-Leaf Avenger").
legal("Spring-Leaf Avenger").
printed_size("Spring-Leaf Avenger",6,5).
mana_value("Spring-Leaf Avenger",5).
cost_symbol("Spring-Leaf Avenger",1,g).
cost_symbol("Spring-Leaf Avenger",2,g).
identity("Spring-Leaf Avenger",g).
printed("Spring-Leaf Avenger",type(creature)).
printed("Spring-Leaf Avenger",subtype(creature,"Insect")).
printed("Spring-Leaf Avenger",subtype(creature,"Ninja")).
printed("Spring-Leaf Avenger",color(g)).
printed("Spring-Leaf Avenger",keyword("ninjutsu")).
printed("Spring-Leaf Avenger",ability(("Spring-Leaf Avenger",1))).
ability(("Spring-Leaf Avenger",1),triggered).
targeted(("Spring-Leaf Avenger",1)).

card("Spring-Loaded Sawblades").
legal("Spring-Loaded Sawblades").
mana_value("Spring-Loaded Sawblades",2).
cost_symbol("Spring-Loaded Sawblades",1,w).
identity("Spring-Loaded Sawblades",w).
printed("Spring-Loaded Sawblades",type(artifact)).
printed("Spring-Loaded Sawblades",color(w)).
printed("Spring-Loaded Sawblades",keyword("flash")).
printed("Spring-Loaded Sawblades",keyword("craft")).
printed("Spring-Loaded Sawblades",ability(("Spring-Loaded Sawblades",1))).
ability(("Spring-Loaded Sawblades",1),triggered).
targeted(("Spring-Loaded Sawblades",1)).
face_of("Spring-Loaded Sawblades","Spring-Loaded Sawblades // Bladewheel Chariot",1).

card("Spring // Mind").
legal("Spring // Mind").
mana_value("Spring // Mind",9).
cost_symbol("Spring // Mind",1,g).
cost_symbol("Spring // Mind",2,u).
cost_symbol("Spring // Mind",3,u).
identity("Spring // Mind",u).
identity("Spring // Mind",g).
printed("Spring // Mind",type(sorcery)).
printed("Spring // Mind",type(instant)).
printed("Spring // Mind",color(u)).
printed("Spring // Mind",color(g)).

card("Spring of Eternal Peace").
legal("Spring of Eternal Peace").
mana_value("Spring of Eternal Peace",5).
cost_symbol("Spring of Eternal Peace",1,g).
cost_symbol("Spring of Eternal Peace",2,g).
identity("Spring of Eternal Peace",g).
printed("Spring of Eternal Peace",type(sorcery)).
printed("Spring of Eternal Peace",color(g)).
printed("Spring of Eternal Peace",ability(("Spring of Eternal Peace",1))).
ability(("Spring of Eternal Peace",1),spell).

card("Spring Splasher").
legal("Spring Splasher").
printed_size("Spring Splasher",2,1).
mana_value("Spring Splasher",2).
cost_symbol("Spring Splasher",1,u).
identity("Spring Splasher",u).
printed("Spring Splasher",type(creature)).
printed("Spring Splasher",subtype(creature,"Frog")).
printed("Spring Splasher",subtype(creature,"Beast")).
printed("Spring Splasher",color(u)).
printed("Spring Splasher",ability(("Spring Splasher",1))).
ability(("Spring Splasher",1),triggered).
targeted(("Spring Splasher",1)).
lasting(("Spring Splasher",1)).
continuous(("Spring Splasher",1),1,filter(target,anything),always).
change(("Spring Splasher",1),1,boost(-3,0)).

card("Springbloom Druid").
legal("Springbloom Druid").
printed_size("Springbloom Druid",1,1).
mana_value("Springbloom Druid",3).
cost_symbol("Springbloom Druid",1,g).
identity("Springbloom Druid",g).
printed("Springbloom Druid",type(creature)).
printed("Springbloom Druid",subtype(creature,"Elf")).
printed("Springbloom Druid",subtype(creature,"Druid")).
printed("Springbloom Druid",color(g)).
printed("Springbloom Druid",ability(("Springbloom Druid",1))).
ability(("Springbloom Druid",1),triggered).

card("Springheart Nantuko").
legal("Springheart Nantuko").
printed_size("Springheart Nantuko",1,1).
mana_value("Springheart Nantuko",2).
cost_symbol("Springheart Nantuko",1,g).
identity("Springheart Nantuko",g).
printed("Springheart Nantuko",type(enchantment)).
printed("Springheart Nantuko",type(creature)).
printed("Springheart Nantuko",subtype(creature,"Insect")).
printed("Springheart Nantuko",subtype(creature,"Monk")).
printed("Springheart Nantuko",color(g)).
printed("Springheart Nantuko",keyword("bestow")).
printed("Springheart Nantuko",ability(("Springheart Nantuko",1))).
ability(("Springheart Nantuko",1),static).
continuous(("Springheart Nantuko",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Springheart Nantuko",1),1,clear(types)).
change(("Springheart Nantuko",1),1,clear(subtypes(enchantment))).
change(("Springheart Nantuko",1),1,add(subtype(enchantment,"Aura"))).
change(("Springheart Nantuko",1),1,add(type(enchantment))).
printed("Springheart Nantuko",ability(("Springheart Nantuko",2))).
ability(("Springheart Nantuko",2),static).
continuous(("Springheart Nantuko",2),1,filter(attached,anything),always).
change(("Springheart Nantuko",2),1,boost(1,1)).
printed("Springheart Nantuko",ability(("Springheart Nantuko",3))).
ability(("Springheart Nantuko",3),triggered).

card("Springing Tiger").
legal("Springing Tiger").
printed_size("Springing Tiger",3,3).
mana_value("Springing Tiger",4).
cost_symbol("Springing Tiger",1,g).
identity("Springing Tiger",g).
printed("Springing Tiger",type(creature)).
printed("Springing Tiger",subtype(creature,"Cat")).
printed("Springing Tiger",color(g)).
printed("Springing Tiger",ability(("Springing Tiger",1))).
ability(("Springing Tiger",1),static).
continuous(("Springing Tiger",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Springing Tiger",1),1,boost(2,2)).

card("Springjack Knight").
legal("Springjack Knight").
printed_size("Springjack Knight",2,1).
mana_value("Springjack Knight",3).
cost_symbol("Springjack Knight",1,w).
identity("Springjack Knight",w).
printed("Springjack Knight",type(creature)).
printed("Springjack Knight",subtype(creature,"Kithkin")).
printed("Springjack Knight",subtype(creature,"Knight")).
printed("Springjack Knight",color(w)).
printed("Springjack Knight",ability(("Springjack Knight",1))).
ability(("Springjack Knight",1),triggered).
targeted(("Springjack Knight",1)).
lasting(("Springjack Knight",1)).
continuous(("Springjack Knight",1),1,filter(target,anything),always).
change(("Springjack Knight",1),1,add(keyword("double strike"))).

card("Springjack Pasture").
legal("Springjack Pasture").
printed("Springjack Pasture",type(land)).
printed("Springjack Pasture",ability(("Springjack Pasture",1))).
ability(("Springjack Pasture",1),activated).
tap_cost(("Springjack Pasture",1)).
adds(("Springjack Pasture",1),mana(c,1)).
printed("Springjack Pasture",ability(("Springjack Pasture",2))).
ability(("Springjack Pasture",2),activated).
tap_cost(("Springjack Pasture",2)).
printed("Springjack Pasture",ability(("Springjack Pasture",3))).
ability(("Springjack Pasture",3),activated).
tap_cost(("Springjack Pasture",3)).
adds(("Springjack Pasture",3),mana(any_color,paid(up_to(count(filter(battlefield(you),subtype(creature,"Goat"))))))).

card("Springjack Shepherd").
legal("Springjack Shepherd").
printed_size("Springjack Shepherd",1,2).
mana_value("Springjack Shepherd",4).
cost_symbol("Springjack Shepherd",1,w).
identity("Springjack Shepherd",w).
printed("Springjack Shepherd",type(creature)).
printed("Springjack Shepherd",subtype(creature,"Kithkin")).
printed("Springjack Shepherd",subtype(creature,"Wizard")).
printed("Springjack Shepherd",color(w)).
printed("Springjack Shepherd",ability(("Springjack Shepherd",1))).
ability(("Springjack Shepherd",1),triggered).

card("Springjaw Trap").
legal("Springjaw Trap").
mana_value("Springjaw Trap",1).
printed("Springjaw Trap",type(artifact)).
printed("Springjaw Trap",keyword("flash")).
printed("Springjaw Trap",ability(("Springjaw Trap",1))).
ability(("Springjaw Trap",1),activated).
tap_cost(("Springjaw Trap",1)).
targeted(("Springjaw Trap",1)).

card("Springleaf Drum").
legal("Springleaf Drum").
mana_value("Springleaf Drum",1).
printed("Springleaf Drum",type(artifact)).
printed("Springleaf Drum",ability(("Springleaf Drum",1))).
ability(("Springleaf Drum",1),activated).
tap_cost(("Springleaf Drum",1)).
adds(("Springleaf Drum",1),mana(any_color,1)).

card("Springleaf Parade").
mana_value("Springleaf Parade",2).
cost_symbol("Springleaf Parade",1,g).
cost_symbol("Springleaf Parade",2,g).
identity("Springleaf Parade",g).
printed("Springleaf Parade",type(enchantment)).
printed("Springleaf Parade",color(g)).
printed("Springleaf Parade",ability(("Springleaf Parade",1))).
ability(("Springleaf Parade",1),triggered).
printed("Springleaf Parade",ability(("Springleaf Parade",2))).
ability(("Springleaf Parade",2),static).
ability(("Springleaf Parade",3),activated).
tap_cost(("Springleaf Parade",3)).
adds(("Springleaf Parade",3),mana(any_color,1)).
continuous(("Springleaf Parade",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Springleaf Parade",2),1,add(ability(("Springleaf Parade",3)))).

card("Springmane Cervin").
legal("Springmane Cervin").
printed_size("Springmane Cervin",3,2).
mana_value("Springmane Cervin",3).
cost_symbol("Springmane Cervin",1,g).
identity("Springmane Cervin",g).
printed("Springmane Cervin",type(creature)).
printed("Springmane Cervin",subtype(creature,"Elk")).
printed("Springmane Cervin",color(g)).
printed("Springmane Cervin",ability(("Springmane Cervin",1))).
ability(("Springmane Cervin",1),triggered).

card("Springmantle Cleric").
legal("Springmantle Cleric").
printed_size("Springmantle Cleric",2,3).
mana_value("Springmantle Cleric",5).
cost_symbol("Springmantle Cleric",1,g).
identity("Springmantle Cleric",g).
printed("Springmantle Cleric",type(creature)).
printed("Springmantle Cleric",subtype(creature,"Elf")).
printed("Springmantle Cleric",subtype(creature,"Cleric")).
printed("Springmantle Cleric",color(g)).
printed("Springmantle Cleric",ability(("Springmantle Cleric",1))).
ability(("Springmantle Cleric",1),static).

card("Springsage Ritual").
legal("Springsage Ritual").
mana_value("Springsage Ritual",4).
cost_symbol("Springsage Ritual",1,g).
identity("Springsage Ritual",g).
printed("Springsage Ritual",type(instant)).
printed("Springsage Ritual",color(g)).
printed("Springsage Ritual",ability(("Springsage Ritual",1))).
ability(("Springsage Ritual",1),spell).
targeted(("Springsage Ritual",1)).

card("Sprinting Warbrute").
legal("Sprinting Warbrute").
printed_size("Sprinting Warbrute",5,4).
mana_value("Sprinting Warbrute",5).
cost_symbol("Sprinting Warbrute",1,r).
identity("Sprinting Warbrute",r).
printed("Sprinting Warbrute",type(creature)).
printed("Sprinting Warbrute",subtype(creature,"Ogre")).
printed("Sprinting Warbrute",subtype(creature,"Berserker")).
printed("Sprinting Warbrute",color(r)).
printed("Sprinting Warbrute",keyword("dash")).
printed("Sprinting Warbrute",ability(("Sprinting Warbrute",1))).
ability(("Sprinting Warbrute",1),static).

card("Sprite Dragon").
legal("Sprite Dragon").
printed_size("Sprite Dragon",1,1).
mana_value("Sprite Dragon",2).
cost_symbol("Sprite Dragon",1,u).
cost_symbol("Sprite Dragon",2,r).
identity("Sprite Dragon",u).
identity("Sprite Dragon",r).
printed("Sprite Dragon",type(creature)).
printed("Sprite Dragon",subtype(creature,"Faerie")).
printed("Sprite Dragon",subtype(creature,"Dragon")).
printed("Sprite Dragon",color(u)).
printed("Sprite Dragon",color(r)).
printed("Sprite Dragon",keyword("flying")).
printed("Sprite Dragon",keyword("haste")).
printed("Sprite Dragon",ability(("Sprite Dragon",1))).
ability(("Sprite Dragon",1),triggered).

card("Sprite Noble").
legal("Sprite Noble").
printed_size("Sprite Noble",2,2).
mana_value("Sprite Noble",3).
cost_symbol("Sprite Noble",1,u).
cost_symbol("Sprite Noble",2,u).
identity("Sprite Noble",u).
printed("Sprite Noble",type(creature)).
printed("Sprite Noble",subtype(creature,"Faerie")).
printed("Sprite Noble",subtype(creature,"Noble")).
printed("Sprite Noble",color(u)).
printed("Sprite Noble",keyword("flying")).
printed("Sprite Noble",ability(("Sprite Noble",1))).
ability(("Sprite Noble",1),static).
continuous(("Sprite Noble",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Sprite Noble",1),1,boost(0,1)).
printed("Sprite Noble",ability(("Sprite Noble",2))).
ability(("Sprite Noble",2),activated).
tap_cost(("Sprite Noble",2)).
lasting(("Sprite Noble",2)).
continuous(("Sprite Noble",2),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Sprite Noble",2),1,boost(1,0)).

card("Sprout").
legal("Sprout").
mana_value("Sprout",1).
cost_symbol("Sprout",1,g).
identity("Sprout",g).
printed("Sprout",type(instant)).
printed("Sprout",color(g)).
printed("Sprout",ability(("Sprout",1))).
ability(("Sprout",1),spell).

card("Sprout Swarm").
legal("Sprout Swarm").
mana_value("Sprout Swarm",2).
cost_symbol("Sprout Swarm",1,g).
identity("Sprout Swarm",g).
printed("Sprout Swarm",type(instant)).
printed("Sprout Swarm",color(g)).
printed("Sprout Swarm",keyword("convoke")).
printed("Sprout Swarm",keyword("buyback")).
printed("Sprout Swarm",ability(("Sprout Swarm",1))).
ability(("Sprout Swarm",1),spell).

card("Sproutback Trudge").
legal("Sproutback Trudge").
printed_size("Sproutback Trudge",9,7).
mana_value("Sproutback Trudge",9).
cost_symbol("Sproutback Trudge",1,g).
cost_symbol("Sproutback Trudge",2,g).
identity("Sproutback Trudge",g).
printed("Sproutback Trudge",type(creature)).
printed("Sproutback Trudge",subtype(creature,"Fungus")).
printed("Sproutback Trudge",subtype(creature,"Beast")).
printed("Sproutback Trudge",color(g)).
printed("Sproutback Trudge",keyword("trample")).
printed("Sproutback Trudge",ability(("Sproutback Trudge",1))).
ability(("Sproutback Trudge",1),static).
printed("Sproutback Trudge",ability(("Sproutback Trudge",2))).
ability(("Sproutback Trudge",2),triggered).

card("Sprouting Goblin").
legal("Sprouting Goblin").
printed_size("Sprouting Goblin",2,2).
mana_value("Sprouting Goblin",2).
cost_symbol("Sprouting Goblin",1,r).
identity("Sprouting Goblin",r).
identity("Sprouting Goblin",g).
printed("Sprouting Goblin",type(creature)).
printed("Sprouting Goblin",subtype(creature,"Goblin")).
printed("Sprouting Goblin",subtype(creature,"Druid")).
printed("Sprouting Goblin",color(r)).
printed("Sprouting Goblin",keyword("kicker")).
printed("Sprouting Goblin",ability(("Sprouting Goblin",1))).
ability(("Sprouting Goblin",1),triggered).
printed("Sprouting Goblin",ability(("Sprouting Goblin",2))).
ability(("Sprouting Goblin",2),activated).
tap_cost(("Sprouting Goblin",2)).

card("Sprouting Phytohydra").
legal("Sprouting Phytohydra").
printed_size("Sprouting Phytohydra",0,2).
mana_value("Sprouting Phytohydra",5).
cost_symbol("Sprouting Phytohydra",1,g).
identity("Sprouting Phytohydra",g).
printed("Sprouting Phytohydra",type(creature)).
printed("Sprouting Phytohydra",subtype(creature,"Plant")).
printed("Sprouting Phytohydra",subtype(creature,"Hydra")).
printed("Sprouting Phytohydra",color(g)).
printed("Sprouting Phytohydra",keyword("defender")).
printed("Sprouting Phytohydra",ability(("Sprouting Phytohydra",1))).
ability(("Sprouting Phytohydra",1),triggered).

card("Sprouting Renewal").
legal("Sprouting Renewal").
mana_value("Sprouting Renewal",3).
cost_symbol("Sprouting Renewal",1,g).
identity("Sprouting Renewal",g).
printed("Sprouting Renewal",type(sorcery)).
printed("Sprouting Renewal",color(g)).
printed("Sprouting Renewal",keyword("convoke")).
printed("Sprouting Renewal",ability(("Sprouting Renewal",1))).
ability(("Sprouting Renewal",1),spell).
targeted(("Sprouting Renewal",1)).

card("Sprouting Thrinax").
legal("Sprouting Thrinax").
printed_size("Sprouting Thrinax",3,3).
mana_value("Sprouting Thrinax",3).
cost_symbol("Sprouting Thrinax",1,b).
cost_symbol("Sprouting Thrinax",2,r).
cost_symbol("Sprouting Thrinax",3,g).
identity("Sprouting Thrinax",b).
identity("Sprouting Thrinax",r).
identity("Sprouting Thrinax",g).
printed("Sprouting Thrinax",type(creature)).
printed("Sprouting Thrinax",subtype(creature,"Lizard")).
printed("Sprouting Thrinax",color(b)).
printed("Sprouting Thrinax",color(r)).
printed("Sprouting Thrinax",color(g)).
printed("Sprouting Thrinax",ability(("Sprouting Thrinax",1))).
ability(("Sprouting Thrinax",1),triggered).

card("Sprouting Vines").
legal("Sprouting Vines").
mana_value("Sprouting Vines",3).
cost_symbol("Sprouting Vines",1,g).
identity("Sprouting Vines",g).
printed("Sprouting Vines",type(instant)).
printed("Sprouting Vines",color(g)).
printed("Sprouting Vines",keyword("storm")).
printed("Sprouting Vines",ability(("Sprouting Vines",1))).
ability(("Sprouting Vines",1),spell).

card("Sproutwatch Dryad").
printed_size("Sproutwatch Dryad",3,3).
mana_value("Sproutwatch Dryad",3).
cost_symbol("Sproutwatch Dryad",1,g).
cost_symbol("Sproutwatch Dryad",2,g).
identity("Sproutwatch Dryad",g).
printed("Sproutwatch Dryad",type(creature)).
printed("Sproutwatch Dryad",subtype(creature,"Dryad")).
printed("Sproutwatch Dryad",color(g)).
printed("Sproutwatch Dryad",ability(("Sproutwatch Dryad",1))).
ability(("Sproutwatch Dryad",1),triggered).
lasting(("Sproutwatch Dryad",1)).
on_source(("Sproutwatch Dryad",1)).
continuous(("Sproutwatch Dryad",1),1,filter(target,anything),always).
change(("Sproutwatch Dryad",1),1,add(keyword("flying"))).
unmodelled(("Sproutwatch Dryad",1),keywords,filter(target,anything)).

card("Spry and Mighty").
mana_value("Spry and Mighty",5).
cost_symbol("Spry and Mighty",1,g).
identity("Spry and Mighty",g).
printed("Spry and Mighty",type(sorcery)).
printed("Spry and Mighty",color(g)).
printed("Spry and Mighty",ability(("Spry and Mighty",1))).
ability(("Spry and Mighty",1),spell).
lasting(("Spry and Mighty",1)).
unmodelled(("Spry and Mighty",1),size,filter(target,anything)).
unmodelled(("Spry and Mighty",1),keyword("trample"),filter(target,anything)).

card("Spur Grappler").
legal("Spur Grappler").
printed_size("Spur Grappler",2,1).
mana_value("Spur Grappler",3).
cost_symbol("Spur Grappler",1,r).
identity("Spur Grappler",r).
printed("Spur Grappler",type(creature)).
printed("Spur Grappler",subtype(creature,"Beast")).
printed("Spur Grappler",color(r)).
printed("Spur Grappler",ability(("Spur Grappler",1))).
ability(("Spur Grappler",1),static).
continuous(("Spur Grappler",1),1,filter(self,anything),non(exists(filter(except(battlefield(you),tapped),type(land))))).
change(("Spur Grappler",1),1,boost(2,1)).

card("Spurnmage Advocate").
legal("Spurnmage Advocate").
printed_size("Spurnmage Advocate",1,1).
mana_value("Spurnmage Advocate",1).
cost_symbol("Spurnmage Advocate",1,w).
identity("Spurnmage Advocate",w).
printed("Spurnmage Advocate",type(creature)).
printed("Spurnmage Advocate",subtype(creature,"Human")).
printed("Spurnmage Advocate",subtype(creature,"Nomad")).
printed("Spurnmage Advocate",color(w)).
printed("Spurnmage Advocate",ability(("Spurnmage Advocate",1))).
ability(("Spurnmage Advocate",1),activated).
tap_cost(("Spurnmage Advocate",1)).
targeted(("Spurnmage Advocate",1)).

card("Spurred Wolverine").
legal("Spurred Wolverine").
printed_size("Spurred Wolverine",3,2).
mana_value("Spurred Wolverine",5).
cost_symbol("Spurred Wolverine",1,r).
identity("Spurred Wolverine",r).
printed("Spurred Wolverine",type(creature)).
printed("Spurred Wolverine",subtype(creature,"Wolverine")).
printed("Spurred Wolverine",subtype(creature,"Beast")).
printed("Spurred Wolverine",color(r)).
printed("Spurred Wolverine",ability(("Spurred Wolverine",1))).
ability(("Spurred Wolverine",1),activated).
targeted(("Spurred Wolverine",1)).
lasting(("Spurred Wolverine",1)).
continuous(("Spurred Wolverine",1),1,filter(target,anything),always).
change(("Spurred Wolverine",1),1,add(keyword("first strike"))).

card("Spuzzem Strategist").
printed_size("Spuzzem Strategist",4,4).
mana_value("Spuzzem Strategist",4).
cost_symbol("Spuzzem Strategist",1,g).
identity("Spuzzem Strategist",g).
printed("Spuzzem Strategist",type(creature)).
printed("Spuzzem Strategist",subtype(creature,"Spuzzem")).
printed("Spuzzem Strategist",subtype(creature,"Advisor")).
printed("Spuzzem Strategist",color(g)).
printed("Spuzzem Strategist",ability(("Spuzzem Strategist",1))).
ability(("Spuzzem Strategist",1),static).

card("Spy Eye").
printed_size("Spy Eye",1,3).
mana_value("Spy Eye",4).
cost_symbol("Spy Eye",1,u).
cost_symbol("Spy Eye",2,u).
identity("Spy Eye",u).
printed("Spy Eye",type(creature)).
printed("Spy Eye",subtype(creature,"Eye")).
printed("Spy Eye",subtype(creature,"Spy")).
printed("Spy Eye",color(u)).
printed("Spy Eye",keyword("flying")).
printed("Spy Eye",ability(("Spy Eye",1))).
ability(("Spy Eye",1),triggered).

card("Spy Kit").
legal("Spy Kit").
mana_value("Spy Kit",2).
printed("Spy Kit",type(artifact)).
printed("Spy Kit",subtype(artifact,"Equipment")).
printed("Spy Kit",keyword("equip")).
printed("Spy Kit",ability(("Spy Kit",1))).
ability(("Spy Kit",1),static).
continuous(("Spy Kit",1),1,filter(attached,anything),always).
change(("Spy Kit",1),1,boost(1,1)).
unmodelled(("Spy Kit",1),supertype(legendary),filter(attached,anything)).
unmodelled(("Spy Kit",1),types,filter(attached,anything)).
printed("Spy Kit",ability(("Spy Kit",2))).
ability(("Spy Kit",2),activated).
targeted(("Spy Kit",2)).

card("Spy Network").
legal("Spy Network").
mana_value("Spy Network",1).
cost_symbol("Spy Network",1,u).
identity("Spy Network",u).
printed("Spy Network",type(instant)).
printed("Spy Network",color(u)).
printed("Spy Network",ability(("Spy Network",1))).
ability(("Spy Network",1),spell).
targeted(("Spy Network",1)).

card("Spyglass Siren").
legal("Spyglass Siren").
printed_size("Spyglass Siren",1,1).
mana_value("Spyglass Siren",1).
cost_symbol("Spyglass Siren",1,u).
identity("Spyglass Siren",u).
printed("Spyglass Siren",type(creature)).
printed("Spyglass Siren",subtype(creature,"Siren")).
printed("Spyglass Siren",subtype(creature,"Pirate")).
printed("Spyglass Siren",color(u)).
printed("Spyglass Siren",keyword("flying")).
printed("Spyglass Siren",ability(("Spyglass Siren",1))).
ability(("Spyglass Siren",1),triggered).

card("Spymaster's Vault").
legal("Spymaster's Vault").
identity("Spymaster's Vault",b).
printed("Spymaster's Vault",type(land)).
printed("Spymaster's Vault",ability(("Spymaster's Vault",1))).
ability(("Spymaster's Vault",1),static).
printed("Spymaster's Vault",ability(("Spymaster's Vault",2))).
ability(("Spymaster's Vault",2),activated).
tap_cost(("Spymaster's Vault",2)).
adds(("Spymaster's Vault",2),mana(b,1)).
printed("Spymaster's Vault",ability(("Spymaster's Vault",3))).
ability(("Spymaster's Vault",3),activated).
tap_cost(("Spymaster's Vault",3)).
targeted(("Spymaster's Vault",3)).

card("Squad Captain").
legal("Squad Captain").
printed_size("Squad Captain",2,2).
mana_value("Squad Captain",5).
cost_symbol("Squad Captain",1,w).
identity("Squad Captain",w).
printed("Squad Captain",type(creature)).
printed("Squad Captain",subtype(creature,"Human")).
printed("Squad Captain",subtype(creature,"Soldier")).
printed("Squad Captain",color(w)).
printed("Squad Captain",keyword("vigilance")).
printed("Squad Captain",ability(("Squad Captain",1))).
ability(("Squad Captain",1),static).

card("Squad Commander").
legal("Squad Commander").
printed_size("Squad Commander",3,3).
mana_value("Squad Commander",4).
cost_symbol("Squad Commander",1,w).
identity("Squad Commander",w).
printed("Squad Commander",type(creature)).
printed("Squad Commander",subtype(creature,"Kor")).
printed("Squad Commander",subtype(creature,"Warrior")).
printed("Squad Commander",color(w)).
printed("Squad Commander",ability(("Squad Commander",1))).
ability(("Squad Commander",1),triggered).
printed("Squad Commander",ability(("Squad Commander",2))).
ability(("Squad Commander",2),triggered).
lasting(("Squad Commander",2)).
continuous(("Squad Commander",2),1,filter(battlefield(you),type(creature)),always).
change(("Squad Commander",2),1,boost(1,0)).
change(("Squad Commander",2),1,add(keyword("indestructible"))).

card("Squad Rallier").
legal("Squad Rallier").
printed_size("Squad Rallier",3,4).
mana_value("Squad Rallier",4).
cost_symbol("Squad Rallier",1,w).
identity("Squad Rallier",w).
printed("Squad Rallier",type(creature)).
printed("Squad Rallier",subtype(creature,"Human")).
printed("Squad Rallier",subtype(creature,"Scout")).
printed("Squad Rallier",color(w)).
printed("Squad Rallier",ability(("Squad Rallier",1))).
ability(("Squad Rallier",1),activated).

card("Squadron Carrier").
printed_size("Squadron Carrier",4,4).
mana_value("Squadron Carrier",3).
cost_symbol("Squadron Carrier",1,w).
identity("Squadron Carrier",w).
printed("Squadron Carrier",type(artifact)).
printed("Squadron Carrier",subtype(artifact,"Spacecraft")).
printed("Squadron Carrier",color(w)).
printed("Squadron Carrier",keyword("station")).
printed("Squadron Carrier",ability(("Squadron Carrier",1))).
ability(("Squadron Carrier",1),static).
ability(("Squadron Carrier",5),activated).
continuous(("Squadron Carrier",1),1,filter(battlefield(you),subtype(artifact,"Spacecraft")),always).
change(("Squadron Carrier",1),1,add(ability(("Squadron Carrier",5)))).
printed("Squadron Carrier",ability(("Squadron Carrier",2))).
ability(("Squadron Carrier",2),activated).
printed("Squadron Carrier",ability(("Squadron Carrier",3))).
ability(("Squadron Carrier",3),static).
continuous(("Squadron Carrier",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Squadron Carrier",3),1,add(type(creature))).
printed("Squadron Carrier",ability(("Squadron Carrier",4))).
ability(("Squadron Carrier",4),static).
continuous(("Squadron Carrier",4),1,filter(battlefield(you),type(creature)),at_least(total(counters("charge"),filter(self,anything)),10)).
change(("Squadron Carrier",4),1,add(keyword("flying"))).

card("Squadron Hawk").
legal("Squadron Hawk").
printed_size("Squadron Hawk",1,1).
mana_value("Squadron Hawk",2).
cost_symbol("Squadron Hawk",1,w).
identity("Squadron Hawk",w).
printed("Squadron Hawk",type(creature)).
printed("Squadron Hawk",subtype(creature,"Bird")).
printed("Squadron Hawk",color(w)).
printed("Squadron Hawk",keyword("flying")).
printed("Squadron Hawk",ability(("Squadron Hawk",1))).
ability(("Squadron Hawk",1),triggered).

card("Squall").
legal("Squall").
mana_value("Squall",3).
cost_symbol("Squall",1,g).
identity("Squall",g).
printed("Squall",type(sorcery)).
printed("Squall",color(g)).
printed("Squall",ability(("Squall",1))).
ability(("Squall",1),spell).

card("Squall Drifter").
legal("Squall Drifter").
printed_size("Squall Drifter",1,1).
mana_value("Squall Drifter",2).
cost_symbol("Squall Drifter",1,w).
identity("Squall Drifter",w).
printed("Squall Drifter",supertype(snow)).
printed("Squall Drifter",type(creature)).
printed("Squall Drifter",subtype(creature,"Elemental")).
printed("Squall Drifter",color(w)).
printed("Squall Drifter",keyword("flying")).
printed("Squall Drifter",ability(("Squall Drifter",1))).
ability(("Squall Drifter",1),activated).
tap_cost(("Squall Drifter",1)).
targeted(("Squall Drifter",1)).

card("Squall, Gunblade Duelist").
printed_size("Squall, Gunblade Duelist",3,2).
mana_value("Squall, Gunblade Duelist",3).
cost_symbol("Squall, Gunblade Duelist",1,r).
cost_symbol("Squall, Gunblade Duelist",2,w).
cost_symbol("Squall, Gunblade Duelist",3,b).
identity("Squall, Gunblade Duelist",w).
identity("Squall, Gunblade Duelist",b).
identity("Squall, Gunblade Duelist",r).
printed("Squall, Gunblade Duelist",supertype(legendary)).
printed("Squall, Gunblade Duelist",type(creature)).
printed("Squall, Gunblade Duelist",subtype(creature,"Human")).
printed("Squall, Gunblade Duelist",subtype(creature,"Mercenary")).
printed("Squall, Gunblade Duelist",color(w)).
printed("Squall, Gunblade Duelist",color(b)).
printed("Squall, Gunblade Duelist",color(r)).
printed("Squall, Gunblade Duelist",keyword("first strike")).
printed("Squall, Gunblade Duelist",ability(("Squall, Gunblade Duelist",1))).
ability(("Squall, Gunblade Duelist",1),static).
printed("Squall, Gunblade Duelist",ability(("Squall, Gunblade Duelist",2))).
ability(("Squall, Gunblade Duelist",2),triggered).

card("Squall Line").
legal("Squall Line").
mana_value("Squall Line",2).
cost_symbol("Squall Line",1,g).
cost_symbol("Squall Line",2,g).
identity("Squall Line",g).
printed("Squall Line",type(instant)).
printed("Squall Line",color(g)).
printed("Squall Line",ability(("Squall Line",1))).
ability(("Squall Line",1),spell).

card("Squall, SeeD Mercenary").
legal("Squall, SeeD Mercenary").
printed_size("Squall, SeeD Mercenary",3,4).
mana_value("Squall, SeeD Mercenary",4).
cost_symbol("Squall, SeeD Mercenary",1,w).
cost_symbol("Squall, SeeD Mercenary",2,b).
identity("Squall, SeeD Mercenary",w).
identity("Squall, SeeD Mercenary",b).
printed("Squall, SeeD Mercenary",supertype(legendary)).
printed("Squall, SeeD Mercenary",type(creature)).
printed("Squall, SeeD Mercenary",subtype(creature,"Human")).
printed("Squall, SeeD Mercenary",subtype(creature,"Knight")).
printed("Squall, SeeD Mercenary",subtype(creature,"Mercenary")).
printed("Squall, SeeD Mercenary",color(w)).
printed("Squall, SeeD Mercenary",color(b)).
printed("Squall, SeeD Mercenary",ability(("Squall, SeeD Mercenary",1))).
ability(("Squall, SeeD Mercenary",1),triggered).
lasting(("Squall, SeeD Mercenary",1)).
continuous(("Squall, SeeD Mercenary",1),1,filter(target,anything),always).
change(("Squall, SeeD Mercenary",1),1,add(keyword("double strike"))).
printed("Squall, SeeD Mercenary",ability(("Squall, SeeD Mercenary",2))).
ability(("Squall, SeeD Mercenary",2),triggered).
targeted(("Squall, SeeD Mercenary",2)).

card("Squallmonger").
legal("Squallmonger").
printed_size("Squallmonger",3,3).
mana_value("Squallmonger",4).
cost_symbol("Squallmonger",1,g).
identity("Squallmonger",g).
printed("Squallmonger",type(creature)).
printed("Squallmonger",subtype(creature,"Monger")).
printed("Squallmonger",color(g)).
printed("Squallmonger",ability(("Squallmonger",1))).
ability(("Squallmonger",1),activated).

card("Squandered Resources").
legal("Squandered Resources").
mana_value("Squandered Resources",2).
cost_symbol("Squandered Resources",1,b).
cost_symbol("Squandered Resources",2,g).
identity("Squandered Resources",b).
identity("Squandered Resources",g).
printed("Squandered Resources",type(enchantment)).
printed("Squandered Resources",color(b)).
printed("Squandered Resources",color(g)).
printed("Squandered Resources",ability(("Squandered Resources",1))).
ability(("Squandered Resources",1),activated).
adds(("Squandered Resources",1),mana(types_producible(filter(battlefield(you),type(land))),1)).
reads_cost(("Squandered Resources",1)).

card("Square Up").
legal("Square Up").
mana_value("Square Up",2).
cost_symbol("Square Up",1,g).
cost_symbol("Square Up",1,u).
identity("Square Up",u).
identity("Square Up",g).
printed("Square Up",type(instant)).
printed("Square Up",color(u)).
printed("Square Up",color(g)).
printed("Square Up",ability(("Square Up",1))).
ability(("Square Up",1),spell).
targeted(("Square Up",1)).
lasting(("Square Up",1)).
continuous(("Square Up",1),1,filter(target,anything),always).
change(("Square Up",1),1,set_size(4,4)).

card("Squash").
legal("Squash").
mana_value("Squash",5).
cost_symbol("Squash",1,r).
identity("Squash",r).
printed("Squash",type(instant)).
printed("Squash",color(r)).
printed("Squash",ability(("Squash",1))).
ability(("Squash",1),spell).
targeted(("Squash",1)).

card("Squawkroaster").
printed_size("Squawkroaster",0,4).
mana_value("Squawkroaster",4).
cost_symbol("Squawkroaster",1,r).
identity("Squawkroaster",r).
printed("Squawkroaster",type(creature)).
printed("Squawkroaster",subtype(creature,"Elemental")).
printed("Squawkroaster",color(r)).
printed("Squawkroaster",keyword("double strike")).
printed("Squawkroaster",ability(("Squawkroaster",1))).
ability(("Squawkroaster",1),static).
continuous(("Squawkroaster",1),1,filter(self,anything),always).
change(("Squawkroaster",1),1,define_size(variety(colors,filter(battlefield(you),anything)),same)).

card("Squeak By").
legal("Squeak By").
mana_value("Squeak By",1).
cost_symbol("Squeak By",1,w).
identity("Squeak By",w).
printed("Squeak By",type(sorcery)).
printed("Squeak By",subtype(instant,"Adventure")).
printed("Squeak By",color(w)).
printed("Squeak By",ability(("Squeak By",1))).
ability(("Squeak By",1),spell).
targeted(("Squeak By",1)).
lasting(("Squeak By",1)).
continuous(("Squeak By",1),1,filter(target,anything),always).
change(("Squeak By",1),1,boost(1,1)).
face_of("Squeak By","Cheeky House-Mouse // Squeak By",2).

card("Squeaking Pie Grubfellows").
legal("Squeaking Pie Grubfellows").
printed_size("Squeaking Pie Grubfellows",3,2).
mana_value("Squeaking Pie Grubfellows",4).
cost_symbol("Squeaking Pie Grubfellows",1,b).
identity("Squeaking Pie Grubfellows",b).
printed("Squeaking Pie Grubfellows",type(creature)).
printed("Squeaking Pie Grubfellows",subtype(creature,"Goblin")).
printed("Squeaking Pie Grubfellows",subtype(creature,"Shaman")).
printed("Squeaking Pie Grubfellows",color(b)).
printed("Squeaking Pie Grubfellows",ability(("Squeaking Pie Grubfellows",1))).
ability(("Squeaking Pie Grubfellows",1),triggered).

card("Squeaking Pie Sneak").
legal("Squeaking Pie Sneak").
printed_size("Squeaking Pie Sneak",2,2).
mana_value("Squeaking Pie Sneak",2).
cost_symbol("Squeaking Pie Sneak",1,b).
identity("Squeaking Pie Sneak",b).
printed("Squeaking Pie Sneak",type(creature)).
printed("Squeaking Pie Sneak",subtype(creature,"Goblin")).
printed("Squeaking Pie Sneak",subtype(creature,"Rogue")).
printed("Squeaking Pie Sneak",color(b)).
printed("Squeaking Pie Sneak",keyword("fear")).
printed("Squeaking Pie Sneak",ability(("Squeaking Pie Sneak",1))).
ability(("Squeaking Pie Sneak",1),static).

card("Squealing Devil").
legal("Squealing Devil").
printed_size("Squealing Devil",2,1).
mana_value("Squealing Devil",2).
cost_symbol("Squealing Devil",1,r).
identity("Squealing Devil",b).
identity("Squealing Devil",r).
printed("Squealing Devil",type(creature)).
printed("Squealing Devil",subtype(creature,"Devil")).
printed("Squealing Devil",color(r)).
printed("Squealing Devil",keyword("fear")).
printed("Squealing Devil",ability(("Squealing Devil",1))).
ability(("Squealing Devil",1),triggered).
targeted(("Squealing Devil",1)).
lasting(("Squealing Devil",1)).
unmodelled(("Squealing Devil",1),size,filter(target,anything)).
printed("Squealing Devil",ability(("Squealing Devil",2))).
ability(("Squealing Devil",2),triggered).

card("Squee").
printed("Squee",type(vanguard)).
printed("Squee",ability(("Squee",1))).
ability(("Squee",1),static).

card("Squee, Dubious Monarch").
legal("Squee, Dubious Monarch").
printed_size("Squee, Dubious Monarch",2,2).
mana_value("Squee, Dubious Monarch",3).
cost_symbol("Squee, Dubious Monarch",1,r).
identity("Squee, Dubious Monarch",r).
printed("Squee, Dubious Monarch",supertype(legendary)).
printed("Squee, Dubious Monarch",type(creature)).
printed("Squee, Dubious Monarch",subtype(creature,"Goblin")).
printed("Squee, Dubious Monarch",subtype(creature,"Noble")).
printed("Squee, Dubious Monarch",color(r)).
printed("Squee, Dubious Monarch",keyword("haste")).
printed("Squee, Dubious Monarch",ability(("Squee, Dubious Monarch",1))).
ability(("Squee, Dubious Monarch",1),triggered).
printed("Squee, Dubious Monarch",ability(("Squee, Dubious Monarch",2))).
ability(("Squee, Dubious Monarch",2),static).

card("Squee, Goblin Nabob").
legal("Squee, Goblin Nabob").
printed_size("Squee, Goblin Nabob",1,1).
mana_value("Squee, Goblin Nabob",3).
cost_symbol("Squee, Goblin Nabob",1,r).
identity("Squee, Goblin Nabob",r).
printed("Squee, Goblin Nabob",supertype(legendary)).
printed("Squee, Goblin Nabob",type(creature)).
printed("Squee, Goblin Nabob",subtype(creature,"Goblin")).
printed("Squee, Goblin Nabob",color(r)).
printed("Squee, Goblin Nabob",ability(("Squee, Goblin Nabob",1))).
ability(("Squee, Goblin Nabob",1),triggered).

card("Squee, Goblin Nabob Avatar").
printed("Squee, Goblin Nabob Avatar",type(vanguard)).
printed("Squee, Goblin Nabob Avatar",ability(("Squee, Goblin Nabob Avatar",1))).
ability(("Squee, Goblin Nabob Avatar",1),activated).
targeted(("Squee, Goblin Nabob Avatar",1)).

card("Squee, the Immortal").
legal("Squee, the Immortal").
printed_size("Squee, the Immortal",2,1).
mana_value("Squee, the Immortal",3).
cost_symbol("Squee, the Immortal",1,r).
cost_symbol("Squee, the Immortal",2,r).
identity("Squee, the Immortal",r).
printed("Squee, the Immortal",supertype(legendary)).
printed("Squee, the Immortal",type(creature)).
printed("Squee, the Immortal",subtype(creature,"Goblin")).
printed("Squee, the Immortal",color(r)).
printed("Squee, the Immortal",ability(("Squee, the Immortal",1))).
ability(("Squee, the Immortal",1),static).

card("Squee's Embrace").
legal("Squee's Embrace").
mana_value("Squee's Embrace",2).
cost_symbol("Squee's Embrace",1,r).
cost_symbol("Squee's Embrace",2,w).
identity("Squee's Embrace",w).
identity("Squee's Embrace",r).
printed("Squee's Embrace",type(enchantment)).
printed("Squee's Embrace",subtype(enchantment,"Aura")).
printed("Squee's Embrace",color(w)).
printed("Squee's Embrace",color(r)).
printed("Squee's Embrace",keyword("enchant")).
printed("Squee's Embrace",ability(("Squee's Embrace",1))).
ability(("Squee's Embrace",1),static).
printed("Squee's Embrace",ability(("Squee's Embrace",2))).
ability(("Squee's Embrace",2),static).
continuous(("Squee's Embrace",2),1,filter(attached,anything),always).
change(("Squee's Embrace",2),1,boost(2,2)).
printed("Squee's Embrace",ability(("Squee's Embrace",3))).
ability(("Squee's Embrace",3),triggered).

card("Squee's Revenge").
legal("Squee's Revenge").
mana_value("Squee's Revenge",3).
cost_symbol("Squee's Revenge",1,u).
cost_symbol("Squee's Revenge",2,r).
identity("Squee's Revenge",u).
identity("Squee's Revenge",r).
printed("Squee's Revenge",type(sorcery)).
printed("Squee's Revenge",color(u)).
printed("Squee's Revenge",color(r)).
printed("Squee's Revenge",ability(("Squee's Revenge",1))).
ability(("Squee's Revenge",1),spell).

card("Squee's Toy").
legal("Squee's Toy").
mana_value("Squee's Toy",1).
printed("Squee's Toy",type(artifact)).
printed("Squee's Toy",ability(("Squee's Toy",1))).
ability(("Squee's Toy",1),activated).
tap_cost(("Squee's Toy",1)).
targeted(("Squee's Toy",1)).

card("Squeeze").
legal("Squeeze").
mana_value("Squeeze",4).
cost_symbol("Squeeze",1,u).
identity("Squeeze",u).
printed("Squeeze",type(enchantment)).
printed("Squeeze",color(u)).
printed("Squeeze",ability(("Squeeze",1))).
ability(("Squeeze",1),static).

card("Squelch").
legal("Squelch").
mana_value("Squelch",2).
cost_symbol("Squelch",1,u).
identity("Squelch",u).
printed("Squelch",type(instant)).
printed("Squelch",color(u)).
printed("Squelch",ability(("Squelch",1))).
ability(("Squelch",1),spell).
targeted(("Squelch",1)).

card("Squelching Leeches").
legal("Squelching Leeches").
printed_size("Squelching Leeches",0,0).
mana_value("Squelching Leeches",4).
cost_symbol("Squelching Leeches",1,b).
cost_symbol("Squelching Leeches",2,b).
identity("Squelching Leeches",b).
printed("Squelching Leeches",type(creature)).
printed("Squelching Leeches",subtype(creature,"Leech")).
printed("Squelching Leeches",color(b)).
printed("Squelching Leeches",ability(("Squelching Leeches",1))).
ability(("Squelching Leeches",1),static).
continuous(("Squelching Leeches",1),1,filter(self,anything),always).
change(("Squelching Leeches",1),1,define_size(count(filter(battlefield(you),subtype(land,"Swamp"))),count(filter(battlefield(you),subtype(land,"Swamp"))))).

card("Squid").
token_card("Squid").
printed_size("Squid",1,1).
identity("Squid",u).
printed("Squid",type(creature)).
printed("Squid",subtype(creature,"Squid")).
printed("Squid",color(u)).
printed("Squid",keyword("islandwalk")).

card("Squid Fire Knight").
printed("Squid Fire Knight",keyword("protection from odd mana values")).
printed("Squid Fire Knight",ability(("Squid Fire Knight",1))).
ability(("Squid Fire Knight",1),activated).
tap_cost(("Squid Fire Knight",1)).
targeted(("Squid Fire Knight",1)).
printed("Squid Fire Knight",ability(("Squid Fire Knight",2))).
ability(("Squid Fire Knight",2),static).
unmodelled(("Squid Fire Knight",2),size,filter(battlefield(everyone),anything)).
printed("Squid Fire Knight",ability(("Squid Fire Knight",3))).
ability(("Squid Fire Knight",3),static).
unmodelled(("Squid Fire Knight",3),size,filter(battlefield(everyone),anything)).

card("Squidnapper").
printed_size("Squidnapper",3,4).
mana_value("Squidnapper",5).
cost_symbol("Squidnapper",1,u).
cost_symbol("Squidnapper",2,u).
identity("Squidnapper",u).
printed("Squidnapper",type(creature)).
printed("Squidnapper",subtype(creature,"Squid")).
printed("Squidnapper",subtype(creature,"Pirate")).
printed("Squidnapper",color(u)).
printed("Squidnapper",ability(("Squidnapper",1))).
ability(("Squidnapper",1),triggered).
targeted(("Squidnapper",1)).
lasting(("Squidnapper",1)).
continuous(("Squidnapper",1),1,filter(target,anything),always).
change(("Squidnapper",1),1,take_control).
printed("Squidnapper",ability(("Squidnapper",2))).
ability(("Squidnapper",2),static).

card("Squire").
legal("Squire").
printed_size("Squire",1,2).
mana_value("Squire",2).
cost_symbol("Squire",1,w).
identity("Squire",w).
printed("Squire",type(creature)).
printed("Squire",subtype(creature,"Human")).
printed("Squire",subtype(creature,"Soldier")).
printed("Squire",color(w)).

card("Squire's Devotion").
legal("Squire's Devotion").
mana_value("Squire's Devotion",3).
cost_symbol("Squire's Devotion",1,w).
identity("Squire's Devotion",w).
printed("Squire's Devotion",type(enchantment)).
printed("Squire's Devotion",subtype(enchantment,"Aura")).
printed("Squire's Devotion",color(w)).
printed("Squire's Devotion",keyword("enchant")).
printed("Squire's Devotion",ability(("Squire's Devotion",1))).
ability(("Squire's Devotion",1),static).
printed("Squire's Devotion",ability(("Squire's Devotion",2))).
ability(("Squire's Devotion",2),static).
continuous(("Squire's Devotion",2),1,filter(attached,anything),always).
change(("Squire's Devotion",2),1,boost(1,1)).
change(("Squire's Devotion",2),1,add(keyword("lifelink"))).
printed("Squire's Devotion",ability(("Squire's Devotion",3))).
ability(("Squire's Devotion",3),triggered).

card("Squire's Lightblade").
legal("Squire's Lightblade").
mana_value("Squire's Lightblade",1).
cost_symbol("Squire's Lightblade",1,w).
identity("Squire's Lightblade",w).
printed("Squire's Lightblade",type(artifact)).
printed("Squire's Lightblade",subtype(artifact,"Equipment")).
printed("Squire's Lightblade",color(w)).
printed("Squire's Lightblade",keyword("flash")).
printed("Squire's Lightblade",keyword("equip")).
printed("Squire's Lightblade",ability(("Squire's Lightblade",1))).
ability(("Squire's Lightblade",1),triggered).
targeted(("Squire's Lightblade",1)).
lasting(("Squire's Lightblade",1)).
continuous(("Squire's Lightblade",1),1,filter(target,anything),always).
change(("Squire's Lightblade",1),1,add(keyword("first strike"))).
printed("Squire's Lightblade",ability(("Squire's Lightblade",2))).
ability(("Squire's Lightblade",2),static).
continuous(("Squire's Lightblade",2),1,filter(attached,anything),always).
change(("Squire's Lightblade",2),1,boost(1,0)).
printed("Squire's Lightblade",ability(("Squire's Lightblade",3))).
ability(("Squire's Lightblade",3),activated).
targeted(("Squire's Lightblade",3)).

card("Squirming Emergence").
legal("Squirming Emergence").
mana_value("Squirming Emergence",3).
cost_symbol("Squirming Emergence",1,b).
cost_symbol("Squirming Emergence",2,g).
identity("Squirming Emergence",b).
identity("Squirming Emergence",g).
printed("Squirming Emergence",type(sorcery)).
printed("Squirming Emergence",color(b)).
printed("Squirming Emergence",color(g)).
printed("Squirming Emergence",ability(("Squirming Emergence",1))).
ability(("Squirming Emergence",1),spell).
targeted(("Squirming Emergence",1)).

card("Squirming Mass").
legal("Squirming Mass").
printed_size("Squirming Mass",1,1).
mana_value("Squirming Mass",2).
cost_symbol("Squirming Mass",1,b).
identity("Squirming Mass",b).
printed("Squirming Mass",type(creature)).
printed("Squirming Mass",subtype(creature,"Horror")).
printed("Squirming Mass",color(b)).
printed("Squirming Mass",keyword("fear")).

card("Squirrel").
token_card("Squirrel").
printed_size("Squirrel",1,1).
identity("Squirrel",g).
printed("Squirrel",type(creature)).
printed("Squirrel",subtype(creature,"Squirrel")).
printed("Squirrel",color(g)).

card("Squirrel Dealer").
printed_size("Squirrel Dealer",1,1).
mana_value("Squirrel Dealer",1).
cost_symbol("Squirrel Dealer",1,g).
identity("Squirrel Dealer",g).
printed("Squirrel Dealer",type(creature)).
printed("Squirrel Dealer",subtype(creature,"Raccoon")).
printed("Squirrel Dealer",subtype(creature,"Lizard")).
printed("Squirrel Dealer",subtype(creature,"Bird")).
printed("Squirrel Dealer",color(g)).
printed("Squirrel Dealer",ability(("Squirrel Dealer",1))).
ability(("Squirrel Dealer",1),triggered).

card("Squirrel Farm").
mana_value("Squirrel Farm",3).
cost_symbol("Squirrel Farm",1,g).
identity("Squirrel Farm",g).
printed("Squirrel Farm",type(enchantment)).
printed("Squirrel Farm",color(g)).
printed("Squirrel Farm",ability(("Squirrel Farm",1))).
ability(("Squirrel Farm",1),activated).
targeted(("Squirrel Farm",1)).

card("Squirrel Mob").
legal("Squirrel Mob").
printed_size("Squirrel Mob",2,2).
mana_value("Squirrel Mob",3).
cost_symbol("Squirrel Mob",1,g).
cost_symbol("Squirrel Mob",2,g).
identity("Squirrel Mob",g).
printed("Squirrel Mob",type(creature)).
printed("Squirrel Mob",subtype(creature,"Squirrel")).
printed("Squirrel Mob",color(g)).
printed("Squirrel Mob",ability(("Squirrel Mob",1))).
ability(("Squirrel Mob",1),static).
continuous(("Squirrel Mob",1),1,filter(self,anything),always).
change(("Squirrel Mob",1),1,boost(count(filter(except(battlefield(everyone),self),subtype(creature,"Squirrel"))),count(filter(except(battlefield(everyone),self),subtype(creature,"Squirrel"))))).

card("Squirrel Nest").
legal("Squirrel Nest").
mana_value("Squirrel Nest",3).
cost_symbol("Squirrel Nest",1,g).
cost_symbol("Squirrel Nest",2,g).
identity("Squirrel Nest",g).
printed("Squirrel Nest",type(enchantment)).
printed("Squirrel Nest",subtype(enchantment,"Aura")).
printed("Squirrel Nest",color(g)).
printed("Squirrel Nest",keyword("enchant")).
printed("Squirrel Nest",ability(("Squirrel Nest",1))).
ability(("Squirrel Nest",1),static).
printed("Squirrel Nest",ability(("Squirrel Nest",2))).
ability(("Squirrel Nest",2),static).
ability(("Squirrel Nest",3),activated).
tap_cost(("Squirrel Nest",3)).
continuous(("Squirrel Nest",2),1,filter(attached,anything),always).
change(("Squirrel Nest",2),1,add(ability(("Squirrel Nest",3)))).

card("Squirrel-Powered Scheme").
mana_value("Squirrel-Powered Scheme",3).
cost_symbol("Squirrel-Powered Scheme",1,b).
identity("Squirrel-Powered Scheme",b).
printed("Squirrel-Powered Scheme",type(enchantment)).
printed("Squirrel-Powered Scheme",color(b)).
printed("Squirrel-Powered Scheme",ability(("Squirrel-Powered Scheme",1))).
ability(("Squirrel-Powered Scheme",1),static).

card("Squirrel Sanctuary").
legal("Squirrel Sanctuary").
mana_value("Squirrel Sanctuary",1).
cost_symbol("Squirrel Sanctuary",1,g).
identity("Squirrel Sanctuary",g).
printed("Squirrel Sanctuary",type(enchantment)).
printed("Squirrel Sanctuary",color(g)).
printed("Squirrel Sanctuary",ability(("Squirrel Sanctuary",1))).
ability(("Squirrel Sanctuary",1),triggered).
printed("Squirrel Sanctuary",ability(("Squirrel Sanctuary",2))).
ability(("Squirrel Sanctuary",2),triggered).

card("Squirrel Sovereign").
legal("Squirrel Sovereign").
printed_size("Squirrel Sovereign",2,2).
mana_value("Squirrel Sovereign",2).
cost_symbol("Squirrel Sovereign",1,g).
identity("Squirrel Sovereign",g).
printed("Squirrel Sovereign",type(creature)).
printed("Squirrel Sovereign",subtype(creature,"Squirrel")).
printed("Squirrel Sovereign",subtype(creature,"Noble")).
printed("Squirrel Sovereign",color(g)).
printed("Squirrel Sovereign",ability(("Squirrel Sovereign",1))).
ability(("Squirrel Sovereign",1),static).
continuous(("Squirrel Sovereign",1),1,filter(except(battlefield(you),self),subtype(creature,"Squirrel")),always).
change(("Squirrel Sovereign",1),1,boost(1,1)).

card("Squirrel Squatters").
legal("Squirrel Squatters").
printed_size("Squirrel Squatters",4,4).
mana_value("Squirrel Squatters",5).
cost_symbol("Squirrel Squatters",1,g).
cost_symbol("Squirrel Squatters",2,g).
identity("Squirrel Squatters",g).
printed("Squirrel Squatters",type(creature)).
printed("Squirrel Squatters",subtype(creature,"Squirrel")).
printed("Squirrel Squatters",color(g)).
printed("Squirrel Squatters",ability(("Squirrel Squatters",1))).
ability(("Squirrel Squatters",1),triggered).
printed("Squirrel Squatters",ability(("Squirrel Squatters",2))).
ability(("Squirrel Squatters",2),triggered).

card("Squirrel Stack").
printed("Squirrel Stack",type(artifact)).
printed("Squirrel Stack",subtype(artifact,"Attraction")).
printed("Squirrel Stack",ability(("Squirrel Stack",1))).
ability(("Squirrel Stack",1),static).
printed("Squirrel Stack",ability(("Squirrel Stack",2))).
ability(("Squirrel Stack",2),static).

card("Squirrel Wrangler").
legal("Squirrel Wrangler").
printed_size("Squirrel Wrangler",2,2).
mana_value("Squirrel Wrangler",4).
cost_symbol("Squirrel Wrangler",1,g).
cost_symbol("Squirrel Wrangler",2,g).
identity("Squirrel Wrangler",g).
printed("Squirrel Wrangler",type(creature)).
printed("Squirrel Wrangler",subtype(creature,"Human")).
printed("Squirrel Wrangler",subtype(creature,"Druid")).
printed("Squirrel Wrangler",color(g)).
printed("Squirrel Wrangler",ability(("Squirrel Wrangler",1))).
ability(("Squirrel Wrangler",1),activated).
printed("Squirrel Wrangler",ability(("Squirrel Wrangler",2))).
ability(("Squirrel Wrangler",2),activated).
lasting(("Squirrel Wrangler",2)).
continuous(("Squirrel Wrangler",2),1,filter(battlefield(everyone),both(subtype(creature,"Squirrel"),type(creature))),always).
change(("Squirrel Wrangler",2),1,boost(1,1)).

card("Squirrelanoids").
printed_size("Squirrelanoids",1,1).
mana_value("Squirrelanoids",1).
cost_symbol("Squirrelanoids",1,b).
identity("Squirrelanoids",b).
printed("Squirrelanoids",type(creature)).
printed("Squirrelanoids",subtype(creature,"Squirrel")).
printed("Squirrelanoids",subtype(creature,"Mutant")).
printed("Squirrelanoids",color(b)).
printed("Squirrelanoids",keyword("deathtouch")).

card("Squishy Sphinx Ninja").
printed("Squishy Sphinx Ninja",keyword("ward")).
printed("Squishy Sphinx Ninja",keyword("provoke")).
printed("Squishy Sphinx Ninja",ability(("Squishy Sphinx Ninja",1))).
ability(("Squishy Sphinx Ninja",1),static).
unmodelled(("Squishy Sphinx Ninja",1),size,filter(battlefield(everyone),anything)).
printed("Squishy Sphinx Ninja",ability(("Squishy Sphinx Ninja",2))).
ability(("Squishy Sphinx Ninja",2),static).
unmodelled(("Squishy Sphinx Ninja",2),size,filter(battlefield(everyone),anything)).

card("Sram, Senior Edificer").
legal("Sram, Senior Edificer").
printed_size("Sram, Senior Edificer",2,2).
mana_value("Sram, Senior Edificer",2).
cost_symbol("Sram, Senior Edificer",1,w).
identity("Sram, Senior Edificer",w).
printed("Sram, Senior Edificer",supertype(legendary)).
printed("Sram, Senior Edificer",type(creature)).
printed("Sram, Senior Edificer",subtype(creature,"Dwarf")).
printed("Sram, Senior Edificer",subtype(creature,"Advisor")).
printed("Sram, Senior Edificer",color(w)).
printed("Sram, Senior Edificer",ability(("Sram, Senior Edificer",1))).
ability(("Sram, Senior Edificer",1),triggered).

card("Sram's Expertise").
legal("Sram's Expertise").
mana_value("Sram's Expertise",4).
cost_symbol("Sram's Expertise",1,w).
cost_symbol("Sram's Expertise",2,w).
identity("Sram's Expertise",w).
printed("Sram's Expertise",type(sorcery)).
printed("Sram's Expertise",color(w)).
printed("Sram's Expertise",ability(("Sram's Expertise",1))).
ability(("Sram's Expertise",1),spell).

card("Stab").
legal("Stab").
mana_value("Stab",1).
cost_symbol("Stab",1,b).
identity("Stab",b).
printed("Stab",type(instant)).
printed("Stab",color(b)).
printed("Stab",ability(("Stab",1))).
ability(("Stab",1),spell).
targeted(("Stab",1)).
lasting(("Stab",1)).
continuous(("Stab",1),1,filter(target,anything),always).
change(("Stab",1),1,boost(-2,-2)).

card("Stab Wound").
legal("Stab Wound").
mana_value("Stab Wound",3).
cost_symbol("Stab Wound",1,b).
identity("Stab Wound",b).
printed("Stab Wound",type(enchantment)).
printed("Stab Wound",subtype(enchantment,"Aura")).
printed("Stab Wound",color(b)).
printed("Stab Wound",keyword("enchant")).
printed("Stab Wound",ability(("Stab Wound",1))).
ability(("Stab Wound",1),static).
printed("Stab Wound",ability(("Stab Wound",2))).
ability(("Stab Wound",2),static).
continuous(("Stab Wound",2),1,filter(attached,anything),always).
change(("Stab Wound",2),1,boost(-2,-2)).
printed("Stab Wound",ability(("Stab Wound",3))).
ability(("Stab Wound",3),triggered).

card("Stabbing Pain").
legal("Stabbing Pain").
mana_value("Stabbing Pain",1).
cost_symbol("Stabbing Pain",1,b).
identity("Stabbing Pain",b).
printed("Stabbing Pain",type(instant)).
printed("Stabbing Pain",color(b)).
printed("Stabbing Pain",ability(("Stabbing Pain",1))).
ability(("Stabbing Pain",1),spell).
targeted(("Stabbing Pain",1)).
lasting(("Stabbing Pain",1)).
continuous(("Stabbing Pain",1),1,filter(target,anything),always).
change(("Stabbing Pain",1),1,boost(-1,-1)).

card("Stabilizer").
legal("Stabilizer").
mana_value("Stabilizer",2).
printed("Stabilizer",type(artifact)).
printed("Stabilizer",ability(("Stabilizer",1))).
ability(("Stabilizer",1),static).

card("Stabwhisker the Odious").
legal("Stabwhisker the Odious").
printed_size("Stabwhisker the Odious",3,3).
mana_value("Stabwhisker the Odious",2).
cost_symbol("Stabwhisker the Odious",1,b).
identity("Stabwhisker the Odious",b).
printed("Stabwhisker the Odious",supertype(legendary)).
printed("Stabwhisker the Odious",type(creature)).
printed("Stabwhisker the Odious",subtype(creature,"Rat")).
printed("Stabwhisker the Odious",subtype(creature,"Shaman")).
printed("Stabwhisker the Odious",color(b)).
printed("Stabwhisker the Odious",ability(("Stabwhisker the Odious",1))).
ability(("Stabwhisker the Odious",1),triggered).
face_of("Stabwhisker the Odious","Nezumi Shortfang // Stabwhisker the Odious",2).

card("Stack of Paperwork").
mana_value("Stack of Paperwork",1).
cost_symbol("Stack of Paperwork",1,w).
identity("Stack of Paperwork",w).
printed("Stack of Paperwork",type(enchantment)).
printed("Stack of Paperwork",color(w)).
printed("Stack of Paperwork",ability(("Stack of Paperwork",1))).
ability(("Stack of Paperwork",1),triggered).
printed("Stack of Paperwork",ability(("Stack of Paperwork",2))).
ability(("Stack of Paperwork",2),static).

card("Stadium Headliner").
legal("Stadium Headliner").
printed_size("Stadium Headliner",1,1).
mana_value("Stadium Headliner",1).
cost_symbol("Stadium Headliner",1,r).
identity("Stadium Headliner",r).
printed("Stadium Headliner",type(creature)).
printed("Stadium Headliner",subtype(creature,"Goblin")).
printed("Stadium Headliner",subtype(creature,"Warrior")).
printed("Stadium Headliner",color(r)).
printed("Stadium Headliner",keyword("mobilize")).
printed("Stadium Headliner",ability(("Stadium Headliner",1))).
ability(("Stadium Headliner",1),activated).
targeted(("Stadium Headliner",1)).

card("Stadium Tidalmage").
printed_size("Stadium Tidalmage",4,4).
mana_value("Stadium Tidalmage",4).
cost_symbol("Stadium Tidalmage",1,u).
cost_symbol("Stadium Tidalmage",2,r).
identity("Stadium Tidalmage",u).
identity("Stadium Tidalmage",r).
printed("Stadium Tidalmage",type(creature)).
printed("Stadium Tidalmage",subtype(creature,"Djinn")).
printed("Stadium Tidalmage",subtype(creature,"Sorcerer")).
printed("Stadium Tidalmage",color(u)).
printed("Stadium Tidalmage",color(r)).
printed("Stadium Tidalmage",ability(("Stadium Tidalmage",1))).
ability(("Stadium Tidalmage",1),triggered).

card("Stadium Vendors").
legal("Stadium Vendors").
printed_size("Stadium Vendors",3,3).
mana_value("Stadium Vendors",4).
cost_symbol("Stadium Vendors",1,r).
identity("Stadium Vendors",r).
printed("Stadium Vendors",type(creature)).
printed("Stadium Vendors",subtype(creature,"Goblin")).
printed("Stadium Vendors",color(r)).
printed("Stadium Vendors",ability(("Stadium Vendors",1))).
ability(("Stadium Vendors",1),triggered).
adds(("Stadium Vendors",1),mana(any_color,2)).

card("Staff of Compleation").
legal("Staff of Compleation").
mana_value("Staff of Compleation",3).
printed("Staff of Compleation",type(artifact)).
printed("Staff of Compleation",ability(("Staff of Compleation",1))).
ability(("Staff of Compleation",1),activated).
tap_cost(("Staff of Compleation",1)).
targeted(("Staff of Compleation",1)).
printed("Staff of Compleation",ability(("Staff of Compleation",2))).
ability(("Staff of Compleation",2),activated).
tap_cost(("Staff of Compleation",2)).
adds(("Staff of Compleation",2),mana(any_color,1)).
printed("Staff of Compleation",ability(("Staff of Compleation",3))).
ability(("Staff of Compleation",3),activated).
tap_cost(("Staff of Compleation",3)).
printed("Staff of Compleation",ability(("Staff of Compleation",4))).
ability(("Staff of Compleation",4),activated).
tap_cost(("Staff of Compleation",4)).
printed("Staff of Compleation",ability(("Staff of Compleation",5))).
ability(("Staff of Compleation",5),activated).

card("Staff of Domination").
legal("Staff of Domination").
mana_value("Staff of Domination",3).
printed("Staff of Domination",type(artifact)).
printed("Staff of Domination",ability(("Staff of Domination",1))).
ability(("Staff of Domination",1),activated).
printed("Staff of Domination",ability(("Staff of Domination",2))).
ability(("Staff of Domination",2),activated).
tap_cost(("Staff of Domination",2)).
printed("Staff of Domination",ability(("Staff of Domination",3))).
ability(("Staff of Domination",3),activated).
tap_cost(("Staff of Domination",3)).
targeted(("Staff of Domination",3)).
printed("Staff of Domination",ability(("Staff of Domination",4))).
ability(("Staff of Domination",4),activated).
tap_cost(("Staff of Domination",4)).
targeted(("Staff of Domination",4)).
printed("Staff of Domination",ability(("Staff of Domination",5))).
ability(("Staff of Domination",5),activated).
tap_cost(("Staff of Domination",5)).

card("Staff of Eden, Vault's Key").
legal("Staff of Eden, Vault's Key").
mana_value("Staff of Eden, Vault's Key",6).
printed("Staff of Eden, Vault's Key",supertype(legendary)).
printed("Staff of Eden, Vault's Key",type(artifact)).
printed("Staff of Eden, Vault's Key",ability(("Staff of Eden, Vault's Key",1))).
ability(("Staff of Eden, Vault's Key",1),triggered).
targeted(("Staff of Eden, Vault's Key",1)).
printed("Staff of Eden, Vault's Key",ability(("Staff of Eden, Vault's Key",2))).
ability(("Staff of Eden, Vault's Key",2),activated).
tap_cost(("Staff of Eden, Vault's Key",2)).

card("Staff of Nin").
legal("Staff of Nin").
mana_value("Staff of Nin",6).
printed("Staff of Nin",type(artifact)).
printed("Staff of Nin",ability(("Staff of Nin",1))).
ability(("Staff of Nin",1),triggered).
printed("Staff of Nin",ability(("Staff of Nin",2))).
ability(("Staff of Nin",2),activated).
tap_cost(("Staff of Nin",2)).
targeted(("Staff of Nin",2)).

card("Staff of the Ages").
legal("Staff of the Ages").
mana_value("Staff of the Ages",3).
printed("Staff of the Ages",type(artifact)).
printed("Staff of the Ages",ability(("Staff of the Ages",1))).
ability(("Staff of the Ages",1),static).

card("Staff of the Death Magus").
legal("Staff of the Death Magus").
mana_value("Staff of the Death Magus",3).
printed("Staff of the Death Magus",type(artifact)).
printed("Staff of the Death Magus",ability(("Staff of the Death Magus",1))).
ability(("Staff of the Death Magus",1),triggered).

card("Staff of the Flame Magus").
legal("Staff of the Flame Magus").
mana_value("Staff of the Flame Magus",3).
printed("Staff of the Flame Magus",type(artifact)).
printed("Staff of the Flame Magus",ability(("Staff of the Flame Magus",1))).
ability(("Staff of the Flame Magus",1),triggered).

card("Staff of the Letter Magus").
mana_value("Staff of the Letter Magus",3).
printed("Staff of the Letter Magus",type(artifact)).
printed("Staff of the Letter Magus",ability(("Staff of the Letter Magus",1))).
ability(("Staff of the Letter Magus",1),static).
printed("Staff of the Letter Magus",ability(("Staff of the Letter Magus",2))).
ability(("Staff of the Letter Magus",2),triggered).

card("Staff of the Mind Magus").
legal("Staff of the Mind Magus").
mana_value("Staff of the Mind Magus",3).
printed("Staff of the Mind Magus",type(artifact)).
printed("Staff of the Mind Magus",ability(("Staff of the Mind Magus",1))).
ability(("Staff of the Mind Magus",1),triggered).

card("Staff of the Storyteller").
legal("Staff of the Storyteller").
mana_value("Staff of the Storyteller",2).
cost_symbol("Staff of the Storyteller",1,w).
identity("Staff of the Storyteller",w).
printed("Staff of the Storyteller",type(artifact)).
printed("Staff of the Storyteller",color(w)).
printed("Staff of the Storyteller",ability(("Staff of the Storyteller",1))).
ability(("Staff of the Storyteller",1),triggered).
printed("Staff of the Storyteller",ability(("Staff of the Storyteller",2))).
ability(("Staff of the Storyteller",2),triggered).
printed("Staff of the Storyteller",ability(("Staff of the Storyteller",3))).
ability(("Staff of the Storyteller",3),activated).
tap_cost(("Staff of the Storyteller",3)).

card("Staff of the Sun Magus").
legal("Staff of the Sun Magus").
mana_value("Staff of the Sun Magus",3).
printed("Staff of the Sun Magus",type(artifact)).
printed("Staff of the Sun Magus",ability(("Staff of the Sun Magus",1))).
ability(("Staff of the Sun Magus",1),triggered).

card("Staff of the Wild Magus").
legal("Staff of the Wild Magus").
mana_value("Staff of the Wild Magus",3).
printed("Staff of the Wild Magus",type(artifact)).
printed("Staff of the Wild Magus",ability(("Staff of the Wild Magus",1))).
ability(("Staff of the Wild Magus",1),triggered).

card("Staff of Titania").
legal("Staff of Titania").
mana_value("Staff of Titania",2).
printed("Staff of Titania",type(artifact)).
printed("Staff of Titania",subtype(artifact,"Equipment")).
printed("Staff of Titania",keyword("equip")).
printed("Staff of Titania",ability(("Staff of Titania",1))).
ability(("Staff of Titania",1),static).
continuous(("Staff of Titania",1),1,filter(attached,anything),always).
change(("Staff of Titania",1),1,boost(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
printed("Staff of Titania",ability(("Staff of Titania",2))).
ability(("Staff of Titania",2),triggered).
printed("Staff of Titania",ability(("Staff of Titania",3))).
ability(("Staff of Titania",3),activated).
targeted(("Staff of Titania",3)).

card("Staff of Zegon").
legal("Staff of Zegon").
mana_value("Staff of Zegon",4).
printed("Staff of Zegon",type(artifact)).
printed("Staff of Zegon",ability(("Staff of Zegon",1))).
ability(("Staff of Zegon",1),activated).
tap_cost(("Staff of Zegon",1)).
targeted(("Staff of Zegon",1)).
lasting(("Staff of Zegon",1)).
continuous(("Staff of Zegon",1),1,filter(target,anything),always).
change(("Staff of Zegon",1),1,boost(-2,0)).

card("Staff Room").
legal("Staff Room").
mana_value("Staff Room",3).
cost_symbol("Staff Room",1,g).
identity("Staff Room",g).
printed("Staff Room",type(enchantment)).
printed("Staff Room",subtype(enchantment,"Room")).
printed("Staff Room",color(g)).
printed("Staff Room",ability(("Staff Room",1))).
ability(("Staff Room",1),triggered).
face_of("Staff Room","Experimental Lab // Staff Room",2).

card("Stag Beetle").
legal("Stag Beetle").
printed_size("Stag Beetle",0,0).
mana_value("Stag Beetle",5).
cost_symbol("Stag Beetle",1,g).
cost_symbol("Stag Beetle",2,g).
identity("Stag Beetle",g).
printed("Stag Beetle",type(creature)).
printed("Stag Beetle",subtype(creature,"Insect")).
printed("Stag Beetle",color(g)).
printed("Stag Beetle",ability(("Stag Beetle",1))).
ability(("Stag Beetle",1),static).

card("Stagecoach Security").
legal("Stagecoach Security").
printed_size("Stagecoach Security",4,5).
mana_value("Stagecoach Security",5).
cost_symbol("Stagecoach Security",1,w).
identity("Stagecoach Security",w).
printed("Stagecoach Security",type(creature)).
printed("Stagecoach Security",subtype(creature,"Human")).
printed("Stagecoach Security",subtype(creature,"Soldier")).
printed("Stagecoach Security",color(w)).
printed("Stagecoach Security",keyword("plot")).
printed("Stagecoach Security",ability(("Stagecoach Security",1))).
ability(("Stagecoach Security",1),triggered).
lasting(("Stagecoach Security",1)).
continuous(("Stagecoach Security",1),1,filter(battlefield(you),type(creature)),always).
change(("Stagecoach Security",1),1,boost(1,1)).
change(("Stagecoach Security",1),1,add(keyword("vigilance"))).

card("Staggering Insight").
legal("Staggering Insight").
mana_value("Staggering Insight",2).
cost_symbol("Staggering Insight",1,w).
cost_symbol("Staggering Insight",2,u).
identity("Staggering Insight",w).
identity("Staggering Insight",u).
printed("Staggering Insight",type(enchantment)).
printed("Staggering Insight",subtype(enchantment,"Aura")).
printed("Staggering Insight",color(w)).
printed("Staggering Insight",color(u)).
printed("Staggering Insight",keyword("enchant")).
printed("Staggering Insight",ability(("Staggering Insight",1))).
ability(("Staggering Insight",1),static).
printed("Staggering Insight",ability(("Staggering Insight",2))).
ability(("Staggering Insight",2),static).
ability(("Staggering Insight",3),triggered).
continuous(("Staggering Insight",2),1,filter(attached,anything),always).
change(("Staggering Insight",2),1,boost(1,1)).
change(("Staggering Insight",2),1,add(keyword("lifelink"))).
change(("Staggering Insight",2),1,add(ability(("Staggering Insight",3)))).

card("Staggering Size").
legal("Staggering Size").
mana_value("Staggering Size",2).
cost_symbol("Staggering Size",1,g).
identity("Staggering Size",g).
printed("Staggering Size",type(instant)).
printed("Staggering Size",color(g)).
printed("Staggering Size",ability(("Staggering Size",1))).
ability(("Staggering Size",1),spell).
targeted(("Staggering Size",1)).
lasting(("Staggering Size",1)).
continuous(("Staggering Size",1),1,filter(target,anything),always).
change(("Staggering Size",1),1,boost(3,3)).
change(("Staggering Size",1),1,add(keyword("trample"))).

card("Staggershock").
legal("Staggershock").
mana_value("Staggershock",3).
cost_symbol("Staggershock",1,r).
identity("Staggershock",r).
printed("Staggershock",type(instant)).
printed("Staggershock",color(r)).
printed("Staggershock",keyword("rebound")).
printed("Staggershock",ability(("Staggershock",1))).
ability(("Staggershock",1),spell).
targeted(("Staggershock",1)).

card("Stain the Mind").
legal("Stain the Mind").
mana_value("Stain the Mind",5).
cost_symbol("Stain the Mind",1,b).
identity("Stain the Mind",b).
printed("Stain the Mind",type(sorcery)).
printed("Stain the Mind",color(b)).
printed("Stain the Mind",keyword("convoke")).
printed("Stain the Mind",ability(("Stain the Mind",1))).
ability(("Stain the Mind",1),spell).
targeted(("Stain the Mind",1)).

card("Stairs to Infinity").
printed("Stairs to Infinity",type(plane)).
printed("Stairs to Infinity",subtype(plane,"Xerex")).
printed("Stairs to Infinity",ability(("Stairs to Infinity",1))).
ability(("Stairs to Infinity",1),static).
printed("Stairs to Infinity",ability(("Stairs to Infinity",2))).
ability(("Stairs to Infinity",2),triggered).
printed("Stairs to Infinity",ability(("Stairs to Infinity",3))).
ability(("Stairs to Infinity",3),triggered).

card("Stalactite Dagger").
mana_value("Stalactite Dagger",2).
printed("Stalactite Dagger",type(artifact)).
printed("Stalactite Dagger",subtype(artifact,"Equipment")).
printed("Stalactite Dagger",keyword("equip")).
printed("Stalactite Dagger",ability(("Stalactite Dagger",1))).
ability(("Stalactite Dagger",1),triggered).
printed("Stalactite Dagger",ability(("Stalactite Dagger",2))).
ability(("Stalactite Dagger",2),static).
continuous(("Stalactite Dagger",2),1,filter(attached,anything),always).
change(("Stalactite Dagger",2),1,boost(1,1)).
change(("Stalactite Dagger",2),1,add(every(creature))).
printed("Stalactite Dagger",ability(("Stalactite Dagger",3))).
ability(("Stalactite Dagger",3),activated).
targeted(("Stalactite Dagger",3)).

card("Stalactite Stalker").
legal("Stalactite Stalker").
printed_size("Stalactite Stalker",1,1).
mana_value("Stalactite Stalker",1).
cost_symbol("Stalactite Stalker",1,b).
identity("Stalactite Stalker",b).
printed("Stalactite Stalker",type(creature)).
printed("Stalactite Stalker",subtype(creature,"Goblin")).
printed("Stalactite Stalker",subtype(creature,"Rogue")).
printed("Stalactite Stalker",color(b)).
printed("Stalactite Stalker",keyword("menace")).
printed("Stalactite Stalker",ability(("Stalactite Stalker",1))).
ability(("Stalactite Stalker",1),triggered).
printed("Stalactite Stalker",ability(("Stalactite Stalker",2))).
ability(("Stalactite Stalker",2),activated).
targeted(("Stalactite Stalker",2)).
lasting(("Stalactite Stalker",2)).
unmodelled(("Stalactite Stalker",2),size,filter(target,anything)).

card("Stalked Researcher").
legal("Stalked Researcher").
printed_size("Stalked Researcher",3,3).
mana_value("Stalked Researcher",2).
cost_symbol("Stalked Researcher",1,u).
identity("Stalked Researcher",u).
printed("Stalked Researcher",type(creature)).
printed("Stalked Researcher",subtype(creature,"Human")).
printed("Stalked Researcher",subtype(creature,"Wizard")).
printed("Stalked Researcher",color(u)).
printed("Stalked Researcher",keyword("defender")).
printed("Stalked Researcher",ability(("Stalked Researcher",1))).
ability(("Stalked Researcher",1),triggered).

card("Stalker Hag").
legal("Stalker Hag").
printed_size("Stalker Hag",3,2).
mana_value("Stalker Hag",3).
cost_symbol("Stalker Hag",1,b).
cost_symbol("Stalker Hag",1,g).
cost_symbol("Stalker Hag",2,b).
cost_symbol("Stalker Hag",2,g).
cost_symbol("Stalker Hag",3,b).
cost_symbol("Stalker Hag",3,g).
identity("Stalker Hag",b).
identity("Stalker Hag",g).
printed("Stalker Hag",type(creature)).
printed("Stalker Hag",subtype(creature,"Hag")).
printed("Stalker Hag",color(b)).
printed("Stalker Hag",color(g)).
printed("Stalker Hag",keyword("swampwalk")).
printed("Stalker Hag",keyword("forestwalk")).

card("Stalking Assassin").
legal("Stalking Assassin").
printed_size("Stalking Assassin",1,1).
mana_value("Stalking Assassin",3).
cost_symbol("Stalking Assassin",1,u).
cost_symbol("Stalking Assassin",2,b).
identity("Stalking Assassin",u).
identity("Stalking Assassin",b).
printed("Stalking Assassin",type(creature)).
printed("Stalking Assassin",subtype(creature,"Human")).
printed("Stalking Assassin",subtype(creature,"Assassin")).
printed("Stalking Assassin",color(u)).
printed("Stalking Assassin",color(b)).
printed("Stalking Assassin",ability(("Stalking Assassin",1))).
ability(("Stalking Assassin",1),activated).
tap_cost(("Stalking Assassin",1)).
targeted(("Stalking Assassin",1)).
printed("Stalking Assassin",ability(("Stalking Assassin",2))).
ability(("Stalking Assassin",2),activated).
tap_cost(("Stalking Assassin",2)).
targeted(("Stalking Assassin",2)).

card("Stalking Bloodsucker").
legal("Stalking Bloodsucker").
printed_size("Stalking Bloodsucker",4,4).
mana_value("Stalking Bloodsucker",6).
cost_symbol("Stalking Bloodsucker",1,b).
cost_symbol("Stalking Bloodsucker",2,b).
identity("Stalking Bloodsucker",b).
printed("Stalking Bloodsucker",type(creature)).
printed("Stalking Bloodsucker",subtype(creature,"Vampire")).
printed("Stalking Bloodsucker",color(b)).
printed("Stalking Bloodsucker",keyword("flying")).
printed("Stalking Bloodsucker",ability(("Stalking Bloodsucker",1))).
ability(("Stalking Bloodsucker",1),activated).
lasting(("Stalking Bloodsucker",1)).
on_source(("Stalking Bloodsucker",1)).
continuous(("Stalking Bloodsucker",1),1,filter(target,anything),always).
change(("Stalking Bloodsucker",1),1,boost(2,2)).

card("Stalking Drone").
legal("Stalking Drone").
printed_size("Stalking Drone",2,2).
mana_value("Stalking Drone",2).
cost_symbol("Stalking Drone",1,g).
identity("Stalking Drone",g).
printed("Stalking Drone",type(creature)).
printed("Stalking Drone",subtype(creature,"Eldrazi")).
printed("Stalking Drone",subtype(creature,"Drone")).
printed("Stalking Drone",keyword("devoid")).
printed("Stalking Drone",ability(("Stalking Drone",1))).
ability(("Stalking Drone",1),activated).
lasting(("Stalking Drone",1)).
on_source(("Stalking Drone",1)).
continuous(("Stalking Drone",1),1,filter(target,anything),always).
change(("Stalking Drone",1),1,boost(1,2)).

card("Stalking Leonin").
legal("Stalking Leonin").
printed_size("Stalking Leonin",3,3).
mana_value("Stalking Leonin",3).
cost_symbol("Stalking Leonin",1,w).
identity("Stalking Leonin",w).
printed("Stalking Leonin",type(creature)).
printed("Stalking Leonin",subtype(creature,"Cat")).
printed("Stalking Leonin",subtype(creature,"Archer")).
printed("Stalking Leonin",color(w)).
choice("Stalking Leonin",player,opponents).
printed("Stalking Leonin",ability(("Stalking Leonin",1))).
ability(("Stalking Leonin",1),triggered).
printed("Stalking Leonin",ability(("Stalking Leonin",2))).
ability(("Stalking Leonin",2),activated).
targeted(("Stalking Leonin",2)).

card("Stalking Predator").
legal("Stalking Predator").
printed_size("Stalking Predator",4,4).
mana_value("Stalking Predator",3).
identity("Stalking Predator",b).
printed("Stalking Predator",type(creature)).
printed("Stalking Predator",subtype(creature,"Werewolf")).
printed("Stalking Predator",color(b)).
printed("Stalking Predator",keyword("menace")).
printed("Stalking Predator",keyword("nightbound")).
face_of("Stalking Predator","Shady Traveler // Stalking Predator",2).

card("Stalking Stones").
legal("Stalking Stones").
printed("Stalking Stones",type(land)).
printed("Stalking Stones",ability(("Stalking Stones",1))).
ability(("Stalking Stones",1),activated).
tap_cost(("Stalking Stones",1)).
adds(("Stalking Stones",1),mana(c,1)).
printed("Stalking Stones",ability(("Stalking Stones",2))).
ability(("Stalking Stones",2),activated).
lasting(("Stalking Stones",2)).
on_source(("Stalking Stones",2)).
continuous(("Stalking Stones",2),1,filter(target,anything),always).
change(("Stalking Stones",2),1,add(subtype(creature,"Elemental"))).
change(("Stalking Stones",2),1,add(type(artifact))).
change(("Stalking Stones",2),1,add(type(creature))).
change(("Stalking Stones",2),1,set_size(3,3)).

card("Stalking Tiger").
legal("Stalking Tiger").
printed_size("Stalking Tiger",3,3).
mana_value("Stalking Tiger",4).
cost_symbol("Stalking Tiger",1,g).
identity("Stalking Tiger",g).
printed("Stalking Tiger",type(creature)).
printed("Stalking Tiger",subtype(creature,"Cat")).
printed("Stalking Tiger",color(g)).
printed("Stalking Tiger",ability(("Stalking Tiger",1))).
ability(("Stalking Tiger",1),static).

card("Stalking Tiger Avatar").
printed("Stalking Tiger Avatar",type(vanguard)).
printed("Stalking Tiger Avatar",ability(("Stalking Tiger Avatar",1))).
ability(("Stalking Tiger Avatar",1),triggered).

card("Stalking Vampire").
legal("Stalking Vampire").
printed_size("Stalking Vampire",5,5).
mana_value("Stalking Vampire",3).
identity("Stalking Vampire",b).
printed("Stalking Vampire",type(creature)).
printed("Stalking Vampire",subtype(creature,"Vampire")).
printed("Stalking Vampire",color(b)).
printed("Stalking Vampire",ability(("Stalking Vampire",1))).
ability(("Stalking Vampire",1),triggered).
face_of("Stalking Vampire","Screeching Bat // Stalking Vampire",2).

card("Stalking Vengeance").
legal("Stalking Vengeance").
printed_size("Stalking Vengeance",5,5).
mana_value("Stalking Vengeance",7).
cost_symbol("Stalking Vengeance",1,r).
cost_symbol("Stalking Vengeance",2,r).
identity("Stalking Vengeance",r).
printed("Stalking Vengeance",type(creature)).
printed("Stalking Vengeance",subtype(creature,"Avatar")).
printed("Stalking Vengeance",color(r)).
printed("Stalking Vengeance",keyword("haste")).
printed("Stalking Vengeance",ability(("Stalking Vengeance",1))).
ability(("Stalking Vengeance",1),triggered).
targeted(("Stalking Vengeance",1)).

card("Stalking Yeti").
legal("Stalking Yeti").
printed_size("Stalking Yeti",3,3).
mana_value("Stalking Yeti",4).
cost_symbol("Stalking Yeti",1,r).
cost_symbol("Stalking Yeti",2,r).
identity("Stalking Yeti",r).
printed("Stalking Yeti",supertype(snow)).
printed("Stalking Yeti",type(creature)).
printed("Stalking Yeti",subtype(creature,"Yeti")).
printed("Stalking Yeti",color(r)).
printed("Stalking Yeti",ability(("Stalking Yeti",1))).
ability(("Stalking Yeti",1),triggered).
targeted(("Stalking Yeti",1)).
printed("Stalking Yeti",ability(("Stalking Yeti",2))).
ability(("Stalking Yeti",2),activated).

card("Stall for Time").
legal("Stall for Time").
mana_value("Stall for Time",3).
cost_symbol("Stall for Time",1,w).
identity("Stall for Time",w).
identity("Stall for Time",u).
printed("Stall for Time",type(instant)).
printed("Stall for Time",color(w)).
printed("Stall for Time",keyword("kicker")).
printed("Stall for Time",ability(("Stall for Time",1))).
ability(("Stall for Time",1),spell).
targeted(("Stall for Time",1)).

card("Stall Out").
legal("Stall Out").
mana_value("Stall Out",2).
cost_symbol("Stall Out",1,u).
identity("Stall Out",u).
printed("Stall Out",type(sorcery)).
printed("Stall Out",color(u)).
printed("Stall Out",keyword("cycling")).
printed("Stall Out",ability(("Stall Out",1))).
ability(("Stall Out",1),spell).
targeted(("Stall Out",1)).
printed("Stall Out",ability(("Stall Out",2))).
ability(("Stall Out",2),activated).

card("Stallion of Ashmouth").
legal("Stallion of Ashmouth").
printed_size("Stallion of Ashmouth",3,3).
mana_value("Stallion of Ashmouth",4).
cost_symbol("Stallion of Ashmouth",1,b).
identity("Stallion of Ashmouth",b).
printed("Stallion of Ashmouth",type(creature)).
printed("Stallion of Ashmouth",subtype(creature,"Nightmare")).
printed("Stallion of Ashmouth",subtype(creature,"Horse")).
printed("Stallion of Ashmouth",color(b)).
printed("Stallion of Ashmouth",ability(("Stallion of Ashmouth",1))).
ability(("Stallion of Ashmouth",1),activated).
lasting(("Stallion of Ashmouth",1)).
on_source(("Stallion of Ashmouth",1)).
continuous(("Stallion of Ashmouth",1),1,filter(target,anything),always).
change(("Stallion of Ashmouth",1),1,boost(1,1)).

card("Stalwart Aven").
legal("Stalwart Aven").
printed_size("Stalwart Aven",1,3).
mana_value("Stalwart Aven",3).
cost_symbol("Stalwart Aven",1,w).
identity("Stalwart Aven",w).
printed("Stalwart Aven",type(creature)).
printed("Stalwart Aven",subtype(creature,"Bird")).
printed("Stalwart Aven",subtype(creature,"Soldier")).
printed("Stalwart Aven",color(w)).
printed("Stalwart Aven",keyword("flying")).
printed("Stalwart Aven",keyword("renown")).

card("Stalwart Pathlighter").
legal("Stalwart Pathlighter").
printed_size("Stalwart Pathlighter",3,1).
mana_value("Stalwart Pathlighter",3).
cost_symbol("Stalwart Pathlighter",1,w).
identity("Stalwart Pathlighter",w).
printed("Stalwart Pathlighter",type(creature)).
printed("Stalwart Pathlighter",subtype(creature,"Human")).
printed("Stalwart Pathlighter",subtype(creature,"Soldier")).
printed("Stalwart Pathlighter",color(w)).
printed("Stalwart Pathlighter",keyword("vigilance")).
printed("Stalwart Pathlighter",ability(("Stalwart Pathlighter",1))).
ability(("Stalwart Pathlighter",1),triggered).
lasting(("Stalwart Pathlighter",1)).
continuous(("Stalwart Pathlighter",1),1,filter(battlefield(you),type(creature)),always).
change(("Stalwart Pathlighter",1),1,add(keyword("indestructible"))).

card("Stalwart Realmwarden").
printed_size("Stalwart Realmwarden",2,2).
mana_value("Stalwart Realmwarden",3).
cost_symbol("Stalwart Realmwarden",1,w).
cost_symbol("Stalwart Realmwarden",2,w).
identity("Stalwart Realmwarden",w).
printed("Stalwart Realmwarden",type(creature)).
printed("Stalwart Realmwarden",subtype(creature,"Human")).
printed("Stalwart Realmwarden",subtype(creature,"Soldier")).
printed("Stalwart Realmwarden",color(w)).
printed("Stalwart Realmwarden",keyword("first strike")).
printed("Stalwart Realmwarden",keyword("lifelink")).
printed("Stalwart Realmwarden",ability(("Stalwart Realmwarden",1))).
ability(("Stalwart Realmwarden",1),triggered).
targeted(("Stalwart Realmwarden",1)).

card("Stalwart Shield-Bearers").
legal("Stalwart Shield-Bearers").
printed_size("Stalwart Shield-Bearers",0,3).
mana_value("Stalwart Shield-Bearers",2).
cost_symbol("Stalwart Shield-Bearers",1,w).
identity("Stalwart Shield-Bearers",w).
printed("Stalwart Shield-Bearers",type(creature)).
printed("Stalwart Shield-Bearers",subtype(creature,"Human")).
printed("Stalwart Shield-Bearers",subtype(creature,"Soldier")).
printed("Stalwart Shield-Bearers",color(w)).
printed("Stalwart Shield-Bearers",keyword("defender")).
printed("Stalwart Shield-Bearers",ability(("Stalwart Shield-Bearers",1))).
ability(("Stalwart Shield-Bearers",1),static).
continuous(("Stalwart Shield-Bearers",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("defender"))),always).
change(("Stalwart Shield-Bearers",1),1,boost(0,2)).

card("Stalwart Speartail").
printed_size("Stalwart Speartail",4,4).
mana_value("Stalwart Speartail",3).
cost_symbol("Stalwart Speartail",1,r).
cost_symbol("Stalwart Speartail",2,g).
identity("Stalwart Speartail",r).
identity("Stalwart Speartail",g).
printed("Stalwart Speartail",type(creature)).
printed("Stalwart Speartail",subtype(creature,"Dinosaur")).
printed("Stalwart Speartail",color(r)).
printed("Stalwart Speartail",color(g)).
printed("Stalwart Speartail",ability(("Stalwart Speartail",1))).
ability(("Stalwart Speartail",1),triggered).
lasting(("Stalwart Speartail",1)).
unmodelled(("Stalwart Speartail",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Stalwart Speartail",1),size,filter(elsewhere(everyone),anything)).
printed("Stalwart Speartail",ability(("Stalwart Speartail",2))).
ability(("Stalwart Speartail",2),triggered).

card("Stalwart Successor").
legal("Stalwart Successor").
printed_size("Stalwart Successor",3,2).
mana_value("Stalwart Successor",3).
cost_symbol("Stalwart Successor",1,b).
cost_symbol("Stalwart Successor",2,g).
identity("Stalwart Successor",b).
identity("Stalwart Successor",g).
printed("Stalwart Successor",type(creature)).
printed("Stalwart Successor",subtype(creature,"Human")).
printed("Stalwart Successor",subtype(creature,"Warrior")).
printed("Stalwart Successor",color(b)).
printed("Stalwart Successor",color(g)).
printed("Stalwart Successor",keyword("menace")).
printed("Stalwart Successor",ability(("Stalwart Successor",1))).
ability(("Stalwart Successor",1),triggered).

card("Stalwart Valkyrie").
legal("Stalwart Valkyrie").
printed_size("Stalwart Valkyrie",3,2).
mana_value("Stalwart Valkyrie",4).
cost_symbol("Stalwart Valkyrie",1,w).
identity("Stalwart Valkyrie",w).
printed("Stalwart Valkyrie",type(creature)).
printed("Stalwart Valkyrie",subtype(creature,"Angel")).
printed("Stalwart Valkyrie",subtype(creature,"Warrior")).
printed("Stalwart Valkyrie",color(w)).
printed("Stalwart Valkyrie",keyword("flying")).
printed("Stalwart Valkyrie",ability(("Stalwart Valkyrie",1))).
ability(("Stalwart Valkyrie",1),static).

card("Stalwarts of Osgiliath").
legal("Stalwarts of Osgiliath").
printed_size("Stalwarts of Osgiliath",4,3).
mana_value("Stalwarts of Osgiliath",5).
cost_symbol("Stalwarts of Osgiliath",1,w).
identity("Stalwarts of Osgiliath",w).
printed("Stalwarts of Osgiliath",type(creature)).
printed("Stalwarts of Osgiliath",subtype(creature,"Human")).
printed("Stalwarts of Osgiliath",subtype(creature,"Soldier")).
printed("Stalwarts of Osgiliath",color(w)).
printed("Stalwarts of Osgiliath",ability(("Stalwarts of Osgiliath",1))).
ability(("Stalwarts of Osgiliath",1),triggered).
lasting(("Stalwarts of Osgiliath",1)).
continuous(("Stalwarts of Osgiliath",1),1,filter(target,anything),always).
change(("Stalwarts of Osgiliath",1),1,add(supertype(legendary))).
printed("Stalwarts of Osgiliath",ability(("Stalwarts of Osgiliath",2))).
ability(("Stalwarts of Osgiliath",2),triggered).

card("Stamina").
legal("Stamina").
mana_value("Stamina",3).
cost_symbol("Stamina",1,g).
identity("Stamina",g).
printed("Stamina",type(enchantment)).
printed("Stamina",subtype(enchantment,"Aura")).
printed("Stamina",color(g)).
printed("Stamina",keyword("enchant")).
printed("Stamina",ability(("Stamina",1))).
ability(("Stamina",1),static).
printed("Stamina",ability(("Stamina",2))).
ability(("Stamina",2),static).
continuous(("Stamina",2),1,filter(attached,anything),always).
change(("Stamina",2),1,add(keyword("vigilance"))).
printed("Stamina",ability(("Stamina",3))).
ability(("Stamina",3),activated).

card("Stamp of Approval").
mana_value("Stamp of Approval",3).
printed("Stamp of Approval",type(artifact)).
printed("Stamp of Approval",ability(("Stamp of Approval",1))).
ability(("Stamp of Approval",1),static).
printed("Stamp of Approval",ability(("Stamp of Approval",2))).
ability(("Stamp of Approval",2),static).
unmodelled(("Stamp of Approval",2),size,filter(battlefield(you),type(creature))).

card("Stampede").
legal("Stampede").
mana_value("Stampede",3).
cost_symbol("Stampede",1,g).
cost_symbol("Stampede",2,g).
identity("Stampede",g).
printed("Stampede",type(instant)).
printed("Stampede",color(g)).
printed("Stampede",ability(("Stampede",1))).
ability(("Stampede",1),spell).
lasting(("Stampede",1)).
continuous(("Stampede",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Stampede",1),1,boost(1,0)).
change(("Stampede",1),1,add(keyword("trample"))).

card("Stampede Driver").
legal("Stampede Driver").
printed_size("Stampede Driver",1,1).
mana_value("Stampede Driver",1).
cost_symbol("Stampede Driver",1,g).
identity("Stampede Driver",g).
printed("Stampede Driver",type(creature)).
printed("Stampede Driver",subtype(creature,"Human")).
printed("Stampede Driver",subtype(creature,"Spellshaper")).
printed("Stampede Driver",color(g)).
printed("Stampede Driver",ability(("Stampede Driver",1))).
ability(("Stampede Driver",1),activated).
tap_cost(("Stampede Driver",1)).
lasting(("Stampede Driver",1)).
continuous(("Stampede Driver",1),1,filter(battlefield(you),type(creature)),always).
change(("Stampede Driver",1),1,boost(1,1)).
change(("Stampede Driver",1),1,add(keyword("trample"))).

card("Stampede Rider").
legal("Stampede Rider").
printed_size("Stampede Rider",2,3).
mana_value("Stampede Rider",3).
cost_symbol("Stampede Rider",1,r).
identity("Stampede Rider",r).
printed("Stampede Rider",type(creature)).
printed("Stampede Rider",subtype(creature,"Satyr")).
printed("Stampede Rider",color(r)).
printed("Stampede Rider",keyword("trample")).
printed("Stampede Rider",ability(("Stampede Rider",1))).
ability(("Stampede Rider",1),triggered).
lasting(("Stampede Rider",1)).
on_source(("Stampede Rider",1)).
continuous(("Stampede Rider",1),1,filter(target,anything),always).
change(("Stampede Rider",1),1,boost(1,1)).

card("Stampede Surfer").
legal("Stampede Surfer").
printed_size("Stampede Surfer",4,4).
mana_value("Stampede Surfer",5).
cost_symbol("Stampede Surfer",1,r).
cost_symbol("Stampede Surfer",1,g).
cost_symbol("Stampede Surfer",2,r).
cost_symbol("Stampede Surfer",2,g).
identity("Stampede Surfer",r).
identity("Stampede Surfer",g).
printed("Stampede Surfer",type(creature)).
printed("Stampede Surfer",subtype(creature,"Human")).
printed("Stampede Surfer",subtype(creature,"Warrior")).
printed("Stampede Surfer",color(r)).
printed("Stampede Surfer",color(g)).
printed("Stampede Surfer",keyword("haste")).
printed("Stampede Surfer",ability(("Stampede Surfer",1))).
ability(("Stampede Surfer",1),triggered).

card("Stampeding Elk Herd").
legal("Stampeding Elk Herd").
printed_size("Stampeding Elk Herd",5,5).
mana_value("Stampeding Elk Herd",5).
cost_symbol("Stampeding Elk Herd",1,g).
cost_symbol("Stampeding Elk Herd",2,g).
identity("Stampeding Elk Herd",g).
printed("Stampeding Elk Herd",type(creature)).
printed("Stampeding Elk Herd",subtype(creature,"Elk")).
printed("Stampeding Elk Herd",color(g)).
printed("Stampeding Elk Herd",ability(("Stampeding Elk Herd",1))).
ability(("Stampeding Elk Herd",1),triggered).
lasting(("Stampeding Elk Herd",1)).
continuous(("Stampeding Elk Herd",1),1,filter(battlefield(you),type(creature)),always).
change(("Stampeding Elk Herd",1),1,add(keyword("trample"))).

card("Stampeding Horncrest").
legal("Stampeding Horncrest").
printed_size("Stampeding Horncrest",4,4).
mana_value("Stampeding Horncrest",5).
cost_symbol("Stampeding Horncrest",1,r).
identity("Stampeding Horncrest",r).
printed("Stampeding Horncrest",type(creature)).
printed("Stampeding Horncrest",subtype(creature,"Dinosaur")).
printed("Stampeding Horncrest",color(r)).
printed("Stampeding Horncrest",ability(("Stampeding Horncrest",1))).
ability(("Stampeding Horncrest",1),static).
continuous(("Stampeding Horncrest",1),1,filter(self,anything),exists(filter(except(battlefield(you),self),subtype(creature,"Dinosaur")))).
change(("Stampeding Horncrest",1),1,add(keyword("haste"))).

card("Stampeding Rhino").
legal("Stampeding Rhino").
printed_size("Stampeding Rhino",4,4).
mana_value("Stampeding Rhino",5).
cost_symbol("Stampeding Rhino",1,g).
identity("Stampeding Rhino",g).
printed("Stampeding Rhino",type(creature)).
printed("Stampeding Rhino",subtype(creature,"Rhino")).
printed("Stampeding Rhino",color(g)).
printed("Stampeding Rhino",keyword("trample")).

card("Stampeding Scurryfoot").
legal("Stampeding Scurryfoot").
printed_size("Stampeding Scurryfoot",1,1).
mana_value("Stampeding Scurryfoot",1).
cost_symbol("Stampeding Scurryfoot",1,g).
identity("Stampeding Scurryfoot",g).
printed("Stampeding Scurryfoot",type(creature)).
printed("Stampeding Scurryfoot",subtype(creature,"Mouse")).
printed("Stampeding Scurryfoot",color(g)).
printed("Stampeding Scurryfoot",ability(("Stampeding Scurryfoot",1))).
ability(("Stampeding Scurryfoot",1),activated).

card("Stampeding Serow").
legal("Stampeding Serow").
printed_size("Stampeding Serow",5,4).
mana_value("Stampeding Serow",4).
cost_symbol("Stampeding Serow",1,g).
cost_symbol("Stampeding Serow",2,g).
identity("Stampeding Serow",g).
printed("Stampeding Serow",type(creature)).
printed("Stampeding Serow",subtype(creature,"Antelope")).
printed("Stampeding Serow",subtype(creature,"Beast")).
printed("Stampeding Serow",color(g)).
printed("Stampeding Serow",keyword("trample")).
printed("Stampeding Serow",ability(("Stampeding Serow",1))).
ability(("Stampeding Serow",1),triggered).

card("Stampeding Wildebeests").
legal("Stampeding Wildebeests").
printed_size("Stampeding Wildebeests",5,4).
mana_value("Stampeding Wildebeests",4).
cost_symbol("Stampeding Wildebeests",1,g).
cost_symbol("Stampeding Wildebeests",2,g).
identity("Stampeding Wildebeests",g).
printed("Stampeding Wildebeests",type(creature)).
printed("Stampeding Wildebeests",subtype(creature,"Antelope")).
printed("Stampeding Wildebeests",subtype(creature,"Beast")).
printed("Stampeding Wildebeests",color(g)).
printed("Stampeding Wildebeests",keyword("trample")).
printed("Stampeding Wildebeests",ability(("Stampeding Wildebeests",1))).
ability(("Stampeding Wildebeests",1),triggered).

card("Stand").
legal("Stand").
mana_value("Stand",1).
cost_symbol("Stand",1,w).
identity("Stand",w).
identity("Stand",u).
printed("Stand",type(instant)).
printed("Stand",color(w)).
printed("Stand",ability(("Stand",1))).
ability(("Stand",1),spell).
targeted(("Stand",1)).
face_of("Stand","Stand // Deliver",1).

card("Stand // Deliver").
legal("Stand // Deliver").
mana_value("Stand // Deliver",4).
cost_symbol("Stand // Deliver",1,w).
cost_symbol("Stand // Deliver",2,u).
identity("Stand // Deliver",w).
identity("Stand // Deliver",u).
printed("Stand // Deliver",type(instant)).
printed("Stand // Deliver",color(w)).
printed("Stand // Deliver",color(u)).

card("Stand Firm").
legal("Stand Firm").
mana_value("Stand Firm",1).
cost_symbol("Stand Firm",1,w).
identity("Stand Firm",w).
printed("Stand Firm",type(instant)).
printed("Stand Firm",color(w)).
printed("Stand Firm",ability(("Stand Firm",1))).
ability(("Stand Firm",1),spell).
targeted(("Stand Firm",1)).
lasting(("Stand Firm",1)).
continuous(("Stand Firm",1),1,filter(target,anything),always).
change(("Stand Firm",1),1,boost(1,1)).

card("Stand or Fall").
legal("Stand or Fall").
mana_value("Stand or Fall",4).
cost_symbol("Stand or Fall",1,r).
identity("Stand or Fall",r).
printed("Stand or Fall",type(enchantment)).
printed("Stand or Fall",color(r)).
printed("Stand or Fall",ability(("Stand or Fall",1))).
ability(("Stand or Fall",1),triggered).

card("Stand Together").
legal("Stand Together").
mana_value("Stand Together",5).
cost_symbol("Stand Together",1,g).
cost_symbol("Stand Together",2,g).
identity("Stand Together",g).
printed("Stand Together",type(instant)).
printed("Stand Together",color(g)).
printed("Stand Together",ability(("Stand Together",1))).
ability(("Stand Together",1),spell).
targeted(("Stand Together",1)).

card("Stand United").
mana_value("Stand United",2).
cost_symbol("Stand United",1,g).
cost_symbol("Stand United",1,w).
identity("Stand United",w).
identity("Stand United",g).
printed("Stand United",type(instant)).
printed("Stand United",color(w)).
printed("Stand United",color(g)).
printed("Stand United",ability(("Stand United",1))).
ability(("Stand United",1),spell).
targeted(("Stand United",1)).
lasting(("Stand United",1)).
continuous(("Stand United",1),1,filter(target,anything),always).
change(("Stand United",1),1,boost(2,2)).

card("Stand Up for Yourself").
mana_value("Stand Up for Yourself",3).
cost_symbol("Stand Up for Yourself",1,w).
identity("Stand Up for Yourself",w).
printed("Stand Up for Yourself",type(instant)).
printed("Stand Up for Yourself",color(w)).
printed("Stand Up for Yourself",ability(("Stand Up for Yourself",1))).
ability(("Stand Up for Yourself",1),spell).
targeted(("Stand Up for Yourself",1)).

card("Standard Bearer").
legal("Standard Bearer").
printed_size("Standard Bearer",1,1).
mana_value("Standard Bearer",2).
cost_symbol("Standard Bearer",1,w).
identity("Standard Bearer",w).
printed("Standard Bearer",type(creature)).
printed("Standard Bearer",subtype(creature,"Human")).
printed("Standard Bearer",subtype(creature,"Flagbearer")).
printed("Standard Bearer",color(w)).
printed("Standard Bearer",ability(("Standard Bearer",1))).
ability(("Standard Bearer",1),static).

card("Standard Procedure").
printed("Standard Procedure",type(instant)).
printed("Standard Procedure",ability(("Standard Procedure",1))).
ability(("Standard Procedure",1),activated).

card("Standardize").
legal("Standardize").
mana_value("Standardize",2).
cost_symbol("Standardize",1,u).
cost_symbol("Standardize",2,u).
identity("Standardize",u).
printed("Standardize",type(instant)).
printed("Standardize",color(u)).
printed("Standardize",ability(("Standardize",1))).
ability(("Standardize",1),spell).
lasting(("Standardize",1)).
choice("Standardize",type,creature_types).
continuous(("Standardize",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Standardize",1),1,clear(subtypes(creature))).
change(("Standardize",1),1,add_chosen(type,subtypes(creature))).

card("Standing Army").
printed_size("Standing Army",2,4).
mana_value("Standing Army",4).
cost_symbol("Standing Army",1,w).
cost_symbol("Standing Army",2,w).
identity("Standing Army",w).
printed("Standing Army",type(creature)).
printed("Standing Army",subtype(creature,"Human")).
printed("Standing Army",subtype(creature,"Soldier")).
printed("Standing Army",color(w)).
printed("Standing Army",ability(("Standing Army",1))).
ability(("Standing Army",1),static).
unmodelled(("Standing Army",1),keyword("vigilance"),filter(self,anything)).

card("Standing Stones").
legal("Standing Stones").
mana_value("Standing Stones",3).
printed("Standing Stones",type(artifact)).
printed("Standing Stones",ability(("Standing Stones",1))).
ability(("Standing Stones",1),activated).
tap_cost(("Standing Stones",1)).
adds(("Standing Stones",1),mana(any_color,1)).

card("Standing Troops").
legal("Standing Troops").
printed_size("Standing Troops",1,4).
mana_value("Standing Troops",3).
cost_symbol("Standing Troops",1,w).
identity("Standing Troops",w).
printed("Standing Troops",type(creature)).
printed("Standing Troops",subtype(creature,"Human")).
printed("Standing Troops",subtype(creature,"Soldier")).
printed("Standing Troops",color(w)).
printed("Standing Troops",keyword("vigilance")).

card("Standstill").
legal("Standstill").
mana_value("Standstill",2).
cost_symbol("Standstill",1,u).
identity("Standstill",u).
printed("Standstill",type(enchantment)).
printed("Standstill",color(u)).
printed("Standstill",ability(("Standstill",1))).
ability(("Standstill",1),triggered).

card("Stangg").
legal("Stangg").
printed_size("Stangg",3,4).
mana_value("Stangg",6).
cost_symbol("Stangg",1,r).
cost_symbol("Stangg",2,g).
identity("Stangg",r).
identity("Stangg",g).
printed("Stangg",supertype(legendary)).
printed("Stangg",type(creature)).
printed("Stangg",subtype(creature,"Human")).
printed("Stangg",subtype(creature,"Warrior")).
printed("Stangg",color(r)).
printed("Stangg",color(g)).
printed("Stangg",ability(("Stangg",1))).
ability(("Stangg",1),triggered).

card("Stangg, Echo Warrior").
legal("Stangg, Echo Warrior").
printed_size("Stangg, Echo Warrior",3,4).
mana_value("Stangg, Echo Warrior",4).
cost_symbol("Stangg, Echo Warrior",1,r).
cost_symbol("Stangg, Echo Warrior",2,g).
identity("Stangg, Echo Warrior",r).
identity("Stangg, Echo Warrior",g).
printed("Stangg, Echo Warrior",supertype(legendary)).
printed("Stangg, Echo Warrior",type(creature)).
printed("Stangg, Echo Warrior",subtype(creature,"Human")).
printed("Stangg, Echo Warrior",subtype(creature,"Warrior")).
printed("Stangg, Echo Warrior",color(r)).
printed("Stangg, Echo Warrior",color(g)).
printed("Stangg, Echo Warrior",ability(("Stangg, Echo Warrior",1))).
ability(("Stangg, Echo Warrior",1),triggered).

card("Stangg Twin").
token_card("Stangg Twin").
printed_size("Stangg Twin",3,4).
identity("Stangg Twin",r).
identity("Stangg Twin",g).
printed("Stangg Twin",supertype(legendary)).
printed("Stangg Twin",type(creature)).
printed("Stangg Twin",subtype(creature,"Human")).
printed("Stangg Twin",subtype(creature,"Warrior")).
printed("Stangg Twin",color(r)).
printed("Stangg Twin",color(g)).

card("Star Athlete").
legal("Star Athlete").
printed_size("Star Athlete",3,2).
mana_value("Star Athlete",3).
cost_symbol("Star Athlete",1,r).
cost_symbol("Star Athlete",2,r).
identity("Star Athlete",r).
printed("Star Athlete",type(creature)).
printed("Star Athlete",subtype(creature,"Human")).
printed("Star Athlete",subtype(creature,"Warrior")).
printed("Star Athlete",color(r)).
printed("Star Athlete",keyword("menace")).
printed("Star Athlete",keyword("blitz")).
printed("Star Athlete",ability(("Star Athlete",1))).
ability(("Star Athlete",1),triggered).
targeted(("Star Athlete",1)).

card("Star Charter").
legal("Star Charter").
printed_size("Star Charter",3,1).
mana_value("Star Charter",4).
cost_symbol("Star Charter",1,w).
identity("Star Charter",w).
printed("Star Charter",type(creature)).
printed("Star Charter",subtype(creature,"Bat")).
printed("Star Charter",subtype(creature,"Cleric")).
printed("Star Charter",color(w)).
printed("Star Charter",keyword("flying")).
printed("Star Charter",ability(("Star Charter",1))).
ability(("Star Charter",1),triggered).

card("Star Compass").
legal("Star Compass").
mana_value("Star Compass",2).
printed("Star Compass",type(artifact)).
printed("Star Compass",ability(("Star Compass",1))).
ability(("Star Compass",1),static).
printed("Star Compass",ability(("Star Compass",2))).
ability(("Star Compass",2),activated).
tap_cost(("Star Compass",2)).
adds(("Star Compass",2),mana(colors_producible(filter(battlefield(you),both(supertype(basic),type(land)))),1)).

card("Star-Crowned Stag").
legal("Star-Crowned Stag").
printed_size("Star-Crowned Stag",3,3).
mana_value("Star-Crowned Stag",4).
cost_symbol("Star-Crowned Stag",1,w).
identity("Star-Crowned Stag",w).
printed("Star-Crowned Stag",type(creature)).
printed("Star-Crowned Stag",subtype(creature,"Elk")).
printed("Star-Crowned Stag",color(w)).
printed("Star-Crowned Stag",ability(("Star-Crowned Stag",1))).
ability(("Star-Crowned Stag",1),triggered).
targeted(("Star-Crowned Stag",1)).

card("Star of Extinction").
legal("Star of Extinction").
mana_value("Star of Extinction",7).
cost_symbol("Star of Extinction",1,r).
cost_symbol("Star of Extinction",2,r).
identity("Star of Extinction",r).
printed("Star of Extinction",type(sorcery)).
printed("Star of Extinction",color(r)).
printed("Star of Extinction",ability(("Star of Extinction",1))).
ability(("Star of Extinction",1),spell).
targeted(("Star of Extinction",1)).

card("Star Pupil").
legal("Star Pupil").
printed_size("Star Pupil",0,0).
mana_value("Star Pupil",1).
cost_symbol("Star Pupil",1,w).
identity("Star Pupil",w).
printed("Star Pupil",type(creature)).
printed("Star Pupil",subtype(creature,"Human")).
printed("Star Pupil",subtype(creature,"Wizard")).
printed("Star Pupil",color(w)).
printed("Star Pupil",ability(("Star Pupil",1))).
ability(("Star Pupil",1),static).
printed("Star Pupil",ability(("Star Pupil",2))).
ability(("Star Pupil",2),triggered).
targeted(("Star Pupil",2)).

card("Star Whale").
legal("Star Whale").
printed_size("Star Whale",8,8).
mana_value("Star Whale",8).
cost_symbol("Star Whale",1,u).
cost_symbol("Star Whale",2,u).
identity("Star Whale",u).
printed("Star Whale",type(creature)).
printed("Star Whale",subtype(creature,"Alien")).
printed("Star Whale",subtype(creature,"Whale")).
printed("Star Whale",color(u)).
printed("Star Whale",keyword("flying")).
printed("Star Whale",keyword("vigilance")).
printed("Star Whale",keyword("suspend")).
printed("Star Whale",ability(("Star Whale",1))).
ability(("Star Whale",1),static).
continuous(("Star Whale",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Star Whale",1),1,add(keyword("ward"))).

card("Starbreach Whale").
legal("Starbreach Whale").
printed_size("Starbreach Whale",3,5).
mana_value("Starbreach Whale",5).
cost_symbol("Starbreach Whale",1,u).
identity("Starbreach Whale",u).
printed("Starbreach Whale",type(creature)).
printed("Starbreach Whale",subtype(creature,"Whale")).
printed("Starbreach Whale",color(u)).
printed("Starbreach Whale",keyword("flying")).
printed("Starbreach Whale",keyword("warp")).
printed("Starbreach Whale",ability(("Starbreach Whale",1))).
ability(("Starbreach Whale",1),triggered).

card("Starfall").
legal("Starfall").
mana_value("Starfall",5).
cost_symbol("Starfall",1,r).
identity("Starfall",r).
printed("Starfall",type(instant)).
printed("Starfall",color(r)).
printed("Starfall",ability(("Starfall",1))).
ability(("Starfall",1),spell).
targeted(("Starfall",1)).

card("Starfall Invocation").
legal("Starfall Invocation").
mana_value("Starfall Invocation",5).
cost_symbol("Starfall Invocation",1,w).
cost_symbol("Starfall Invocation",2,w).
identity("Starfall Invocation",w).
printed("Starfall Invocation",type(sorcery)).
printed("Starfall Invocation",color(w)).
printed("Starfall Invocation",keyword("gift")).
printed("Starfall Invocation",ability(("Starfall Invocation",1))).
ability(("Starfall Invocation",1),spell).

card("Starfield Mystic").
legal("Starfield Mystic").
printed_size("Starfield Mystic",2,2).
mana_value("Starfield Mystic",2).
cost_symbol("Starfield Mystic",1,w).
identity("Starfield Mystic",w).
printed("Starfield Mystic",type(creature)).
printed("Starfield Mystic",subtype(creature,"Human")).
printed("Starfield Mystic",subtype(creature,"Cleric")).
printed("Starfield Mystic",color(w)).
printed("Starfield Mystic",ability(("Starfield Mystic",1))).
ability(("Starfield Mystic",1),static).
printed("Starfield Mystic",ability(("Starfield Mystic",2))).
ability(("Starfield Mystic",2),triggered).

card("Starfield of Nyx").
legal("Starfield of Nyx").
mana_value("Starfield of Nyx",5).
cost_symbol("Starfield of Nyx",1,w).
identity("Starfield of Nyx",w).
printed("Starfield of Nyx",type(enchantment)).
printed("Starfield of Nyx",color(w)).
printed("Starfield of Nyx",ability(("Starfield of Nyx",1))).
ability(("Starfield of Nyx",1),triggered).
targeted(("Starfield of Nyx",1)).
printed("Starfield of Nyx",ability(("Starfield of Nyx",2))).
ability(("Starfield of Nyx",2),static).
continuous(("Starfield of Nyx",2),1,filter(except(battlefield(you),self),both(non(subtype(enchantment,"Aura")),type(enchantment))),at_least(count(filter(battlefield(you),type(enchantment))),5)).
change(("Starfield of Nyx",2),1,add(type(creature))).
unmodelled(("Starfield of Nyx",2),size,filter(except(battlefield(you),self),both(non(subtype(enchantment,"Aura")),type(enchantment)))).

card("Starfield Shepherd").
legal("Starfield Shepherd").
printed_size("Starfield Shepherd",3,2).
mana_value("Starfield Shepherd",5).
cost_symbol("Starfield Shepherd",1,w).
cost_symbol("Starfield Shepherd",2,w).
identity("Starfield Shepherd",w).
printed("Starfield Shepherd",type(creature)).
printed("Starfield Shepherd",subtype(creature,"Angel")).
printed("Starfield Shepherd",color(w)).
printed("Starfield Shepherd",keyword("flying")).
printed("Starfield Shepherd",keyword("warp")).
printed("Starfield Shepherd",ability(("Starfield Shepherd",1))).
ability(("Starfield Shepherd",1),triggered).

card("Starfield Vocalist").
legal("Starfield Vocalist").
printed_size("Starfield Vocalist",3,4).
mana_value("Starfield Vocalist",4).
cost_symbol("Starfield Vocalist",1,u).
identity("Starfield Vocalist",u).
printed("Starfield Vocalist",type(creature)).
printed("Starfield Vocalist",subtype(creature,"Human")).
printed("Starfield Vocalist",subtype(creature,"Bard")).
printed("Starfield Vocalist",color(u)).
printed("Starfield Vocalist",keyword("warp")).
printed("Starfield Vocalist",ability(("Starfield Vocalist",1))).
ability(("Starfield Vocalist",1),static).

card("Starfighter Pilot").
legal("Starfighter Pilot").
printed_size("Starfighter Pilot",2,2).
mana_value("Starfighter Pilot",2).
cost_symbol("Starfighter Pilot",1,w).
identity("Starfighter Pilot",w).
printed("Starfighter Pilot",type(creature)).
printed("Starfighter Pilot",subtype(creature,"Human")).
printed("Starfighter Pilot",subtype(creature,"Pilot")).
printed("Starfighter Pilot",color(w)).
printed("Starfighter Pilot",ability(("Starfighter Pilot",1))).
ability(("Starfighter Pilot",1),triggered).

card("Starforged Sword").
legal("Starforged Sword").
mana_value("Starforged Sword",4).
printed("Starforged Sword",type(artifact)).
printed("Starforged Sword",subtype(artifact,"Equipment")).
printed("Starforged Sword",keyword("gift")).
printed("Starforged Sword",keyword("equip")).
printed("Starforged Sword",ability(("Starforged Sword",1))).
ability(("Starforged Sword",1),triggered).
targeted(("Starforged Sword",1)).
printed("Starforged Sword",ability(("Starforged Sword",2))).
ability(("Starforged Sword",2),static).
continuous(("Starforged Sword",2),1,filter(attached,anything),always).
change(("Starforged Sword",2),1,boost(3,3)).
change(("Starforged Sword",2),1,remove(keyword("flying"))).
printed("Starforged Sword",ability(("Starforged Sword",3))).
ability(("Starforged Sword",3),activated).
targeted(("Starforged Sword",3)).

card("Stargaze").
legal("Stargaze").
mana_value("Stargaze",2).
cost_symbol("Stargaze",1,b).
cost_symbol("Stargaze",2,b).
identity("Stargaze",b).
printed("Stargaze",type(sorcery)).
printed("Stargaze",color(b)).
printed("Stargaze",ability(("Stargaze",1))).
ability(("Stargaze",1),spell).

card("Stark Industries").
identity("Stark Industries",u).
identity("Stark Industries",r).
printed("Stark Industries",type(land)).
printed("Stark Industries",ability(("Stark Industries",1))).
ability(("Stark Industries",1),static).
printed("Stark Industries",ability(("Stark Industries",2))).
ability(("Stark Industries",2),triggered).
printed("Stark Industries",ability(("Stark Industries",3))).
ability(("Stark Industries",3),activated).
tap_cost(("Stark Industries",3)).
adds(("Stark Industries",3),mana(or(u,r),1)).

card("Stark Industries Executive").
printed_size("Stark Industries Executive",1,2).
mana_value("Stark Industries Executive",1).
cost_symbol("Stark Industries Executive",1,r).
identity("Stark Industries Executive",r).
printed("Stark Industries Executive",type(creature)).
printed("Stark Industries Executive",subtype(creature,"Human")).
printed("Stark Industries Executive",subtype(creature,"Advisor")).
printed("Stark Industries Executive",color(r)).
printed("Stark Industries Executive",ability(("Stark Industries Executive",1))).
ability(("Stark Industries Executive",1),activated).
tap_cost(("Stark Industries Executive",1)).

card("Starke").
printed("Starke",type(vanguard)).
printed("Starke",ability(("Starke",1))).
ability(("Starke",1),triggered).

card("Starke of Rath").
legal("Starke of Rath").
printed_size("Starke of Rath",2,2).
mana_value("Starke of Rath",3).
cost_symbol("Starke of Rath",1,r).
cost_symbol("Starke of Rath",2,r).
identity("Starke of Rath",r).
printed("Starke of Rath",supertype(legendary)).
printed("Starke of Rath",type(creature)).
printed("Starke of Rath",subtype(creature,"Human")).
printed("Starke of Rath",subtype(creature,"Rogue")).
printed("Starke of Rath",color(r)).
printed("Starke of Rath",ability(("Starke of Rath",1))).
ability(("Starke of Rath",1),activated).
tap_cost(("Starke of Rath",1)).
targeted(("Starke of Rath",1)).
lasting(("Starke of Rath",1)).
unmodelled(("Starke of Rath",1),control,filter(target,anything)).

card("Stark's Ingenuity").
mana_value("Stark's Ingenuity",3).
cost_symbol("Stark's Ingenuity",1,u).
identity("Stark's Ingenuity",u).
printed("Stark's Ingenuity",type(enchantment)).
printed("Stark's Ingenuity",subtype(enchantment,"Aura")).
printed("Stark's Ingenuity",color(u)).
printed("Stark's Ingenuity",keyword("enchant")).
printed("Stark's Ingenuity",ability(("Stark's Ingenuity",1))).
ability(("Stark's Ingenuity",1),static).
printed("Stark's Ingenuity",ability(("Stark's Ingenuity",2))).
ability(("Stark's Ingenuity",2),triggered).
printed("Stark's Ingenuity",ability(("Stark's Ingenuity",3))).
ability(("Stark's Ingenuity",3),triggered).

card("Starlight").
legal("Starlight").
mana_value("Starlight",2).
cost_symbol("Starlight",1,w).
identity("Starlight",w).
printed("Starlight",type(sorcery)).
printed("Starlight",color(w)).
printed("Starlight",ability(("Starlight",1))).
ability(("Starlight",1),spell).
targeted(("Starlight",1)).

card("Starlight Invoker").
legal("Starlight Invoker").
printed_size("Starlight Invoker",1,3).
mana_value("Starlight Invoker",2).
cost_symbol("Starlight Invoker",1,w).
identity("Starlight Invoker",w).
printed("Starlight Invoker",type(creature)).
printed("Starlight Invoker",subtype(creature,"Human")).
printed("Starlight Invoker",subtype(creature,"Cleric")).
printed("Starlight Invoker",subtype(creature,"Mutant")).
printed("Starlight Invoker",color(w)).
printed("Starlight Invoker",ability(("Starlight Invoker",1))).
ability(("Starlight Invoker",1),activated).

card("Starlight Snare").
legal("Starlight Snare").
mana_value("Starlight Snare",3).
cost_symbol("Starlight Snare",1,u).
identity("Starlight Snare",u).
printed("Starlight Snare",type(enchantment)).
printed("Starlight Snare",subtype(enchantment,"Aura")).
printed("Starlight Snare",color(u)).
printed("Starlight Snare",keyword("enchant")).
printed("Starlight Snare",ability(("Starlight Snare",1))).
ability(("Starlight Snare",1),static).
printed("Starlight Snare",ability(("Starlight Snare",2))).
ability(("Starlight Snare",2),triggered).
printed("Starlight Snare",ability(("Starlight Snare",3))).
ability(("Starlight Snare",3),static).

card("Starlight Spectacular").
legal("Starlight Spectacular").
mana_value("Starlight Spectacular",4).
cost_symbol("Starlight Spectacular",1,w).
cost_symbol("Starlight Spectacular",2,w).
identity("Starlight Spectacular",w).
printed("Starlight Spectacular",type(enchantment)).
printed("Starlight Spectacular",color(w)).
printed("Starlight Spectacular",ability(("Starlight Spectacular",1))).
ability(("Starlight Spectacular",1),triggered).
lasting(("Starlight Spectacular",1)).
unmodelled(("Starlight Spectacular",1),size,filter(target,anything)).

card("Starling, Aerial Ally").
legal("Starling, Aerial Ally").
printed_size("Starling, Aerial Ally",3,4).
mana_value("Starling, Aerial Ally",5).
cost_symbol("Starling, Aerial Ally",1,w).
identity("Starling, Aerial Ally",w).
printed("Starling, Aerial Ally",supertype(legendary)).
printed("Starling, Aerial Ally",type(creature)).
printed("Starling, Aerial Ally",subtype(creature,"Human")).
printed("Starling, Aerial Ally",subtype(creature,"Hero")).
printed("Starling, Aerial Ally",color(w)).
printed("Starling, Aerial Ally",keyword("flying")).
printed("Starling, Aerial Ally",ability(("Starling, Aerial Ally",1))).
ability(("Starling, Aerial Ally",1),triggered).
targeted(("Starling, Aerial Ally",1)).
lasting(("Starling, Aerial Ally",1)).
continuous(("Starling, Aerial Ally",1),1,filter(target,anything),always).
change(("Starling, Aerial Ally",1),1,add(keyword("flying"))).

card("Starlit Angel").
legal("Starlit Angel").
printed_size("Starlit Angel",3,4).
mana_value("Starlit Angel",5).
cost_symbol("Starlit Angel",1,w).
cost_symbol("Starlit Angel",2,w).
identity("Starlit Angel",w).
printed("Starlit Angel",type(creature)).
printed("Starlit Angel",subtype(creature,"Angel")).
printed("Starlit Angel",color(w)).
printed("Starlit Angel",keyword("flying")).

card("Starlit Mantle").
legal("Starlit Mantle").
mana_value("Starlit Mantle",2).
cost_symbol("Starlit Mantle",1,u).
identity("Starlit Mantle",u).
printed("Starlit Mantle",type(enchantment)).
printed("Starlit Mantle",subtype(enchantment,"Aura")).
printed("Starlit Mantle",color(u)).
printed("Starlit Mantle",keyword("flash")).
printed("Starlit Mantle",keyword("enchant")).
printed("Starlit Mantle",ability(("Starlit Mantle",1))).
ability(("Starlit Mantle",1),static).
printed("Starlit Mantle",ability(("Starlit Mantle",2))).
ability(("Starlit Mantle",2),triggered).
lasting(("Starlit Mantle",2)).
continuous(("Starlit Mantle",2),1,filter(target,anything),always).
change(("Starlit Mantle",2),1,add(keyword("hexproof"))).
printed("Starlit Mantle",ability(("Starlit Mantle",3))).
ability(("Starlit Mantle",3),static).
continuous(("Starlit Mantle",3),1,filter(attached,anything),always).
change(("Starlit Mantle",3),1,boost(1,1)).

card("Starlit Sanctum").
legal("Starlit Sanctum").
identity("Starlit Sanctum",w).
identity("Starlit Sanctum",b).
printed("Starlit Sanctum",type(land)).
printed("Starlit Sanctum",ability(("Starlit Sanctum",1))).
ability(("Starlit Sanctum",1),activated).
tap_cost(("Starlit Sanctum",1)).
adds(("Starlit Sanctum",1),mana(c,1)).
printed("Starlit Sanctum",ability(("Starlit Sanctum",2))).
ability(("Starlit Sanctum",2),activated).
tap_cost(("Starlit Sanctum",2)).
printed("Starlit Sanctum",ability(("Starlit Sanctum",3))).
ability(("Starlit Sanctum",3),activated).
tap_cost(("Starlit Sanctum",3)).
targeted(("Starlit Sanctum",3)).

card("Starlit Soothsayer").
legal("Starlit Soothsayer").
printed_size("Starlit Soothsayer",2,2).
mana_value("Starlit Soothsayer",3).
cost_symbol("Starlit Soothsayer",1,b).
identity("Starlit Soothsayer",b).
printed("Starlit Soothsayer",type(creature)).
printed("Starlit Soothsayer",subtype(creature,"Bat")).
printed("Starlit Soothsayer",subtype(creature,"Cleric")).
printed("Starlit Soothsayer",color(b)).
printed("Starlit Soothsayer",keyword("flying")).
printed("Starlit Soothsayer",ability(("Starlit Soothsayer",1))).
ability(("Starlit Soothsayer",1),triggered).

card("Starnheim Aspirant").
legal("Starnheim Aspirant").
printed_size("Starnheim Aspirant",2,2).
mana_value("Starnheim Aspirant",3).
cost_symbol("Starnheim Aspirant",1,w).
identity("Starnheim Aspirant",w).
printed("Starnheim Aspirant",type(creature)).
printed("Starnheim Aspirant",subtype(creature,"Human")).
printed("Starnheim Aspirant",subtype(creature,"Cleric")).
printed("Starnheim Aspirant",color(w)).
printed("Starnheim Aspirant",ability(("Starnheim Aspirant",1))).
ability(("Starnheim Aspirant",1),static).

card("Starnheim Courser").
legal("Starnheim Courser").
printed_size("Starnheim Courser",2,2).
mana_value("Starnheim Courser",3).
cost_symbol("Starnheim Courser",1,w).
identity("Starnheim Courser",w).
printed("Starnheim Courser",type(creature)).
printed("Starnheim Courser",subtype(creature,"Pegasus")).
printed("Starnheim Courser",color(w)).
printed("Starnheim Courser",keyword("flying")).
printed("Starnheim Courser",ability(("Starnheim Courser",1))).
ability(("Starnheim Courser",1),static).

card("Starnheim Memento").
legal("Starnheim Memento").
mana_value("Starnheim Memento",3).
identity("Starnheim Memento",w).
printed("Starnheim Memento",type(artifact)).
printed("Starnheim Memento",ability(("Starnheim Memento",1))).
ability(("Starnheim Memento",1),activated).
tap_cost(("Starnheim Memento",1)).
adds(("Starnheim Memento",1),mana(w,1)).
printed("Starnheim Memento",ability(("Starnheim Memento",2))).
ability(("Starnheim Memento",2),activated).
tap_cost(("Starnheim Memento",2)).
targeted(("Starnheim Memento",2)).
lasting(("Starnheim Memento",2)).
continuous(("Starnheim Memento",2),1,filter(target,anything),always).
change(("Starnheim Memento",2),1,boost(1,1)).
change(("Starnheim Memento",2),1,add(keyword("flying"))).

card("Starnheim Unleashed").
legal("Starnheim Unleashed").
mana_value("Starnheim Unleashed",4).
cost_symbol("Starnheim Unleashed",1,w).
cost_symbol("Starnheim Unleashed",2,w).
identity("Starnheim Unleashed",w).
printed("Starnheim Unleashed",type(sorcery)).
printed("Starnheim Unleashed",color(w)).
printed("Starnheim Unleashed",keyword("foretell")).
printed("Starnheim Unleashed",ability(("Starnheim Unleashed",1))).
ability(("Starnheim Unleashed",1),spell).

card("Starport Security").
legal("Starport Security").
printed_size("Starport Security",1,1).
mana_value("Starport Security",1).
cost_symbol("Starport Security",1,w).
identity("Starport Security",w).
printed("Starport Security",type(artifact)).
printed("Starport Security",type(creature)).
printed("Starport Security",subtype(creature,"Robot")).
printed("Starport Security",subtype(creature,"Soldier")).
printed("Starport Security",color(w)).
printed("Starport Security",ability(("Starport Security",1))).
ability(("Starport Security",1),activated).
tap_cost(("Starport Security",1)).
targeted(("Starport Security",1)).

card("Starry-Eyed Skyrider").
legal("Starry-Eyed Skyrider").
printed_size("Starry-Eyed Skyrider",1,3).
mana_value("Starry-Eyed Skyrider",3).
cost_symbol("Starry-Eyed Skyrider",1,w).
identity("Starry-Eyed Skyrider",w).
printed("Starry-Eyed Skyrider",type(creature)).
printed("Starry-Eyed Skyrider",subtype(creature,"Human")).
printed("Starry-Eyed Skyrider",subtype(creature,"Scout")).
printed("Starry-Eyed Skyrider",color(w)).
printed("Starry-Eyed Skyrider",keyword("flying")).
printed("Starry-Eyed Skyrider",ability(("Starry-Eyed Skyrider",1))).
ability(("Starry-Eyed Skyrider",1),triggered).
targeted(("Starry-Eyed Skyrider",1)).
lasting(("Starry-Eyed Skyrider",1)).
continuous(("Starry-Eyed Skyrider",1),1,filter(target,anything),always).
change(("Starry-Eyed Skyrider",1),1,add(keyword("flying"))).
printed("Starry-Eyed Skyrider",ability(("Starry-Eyed Skyrider",2))).
ability(("Starry-Eyed Skyrider",2),static).
continuous(("Starry-Eyed Skyrider",2),1,filter(only(only(battlefield(you),attacking),token),anything),always).
change(("Starry-Eyed Skyrider",2),1,add(keyword("flying"))).

card("Starscape Cleric").
legal("Starscape Cleric").
printed_size("Starscape Cleric",2,1).
mana_value("Starscape Cleric",2).
cost_symbol("Starscape Cleric",1,b).
identity("Starscape Cleric",b).
printed("Starscape Cleric",type(creature)).
printed("Starscape Cleric",subtype(creature,"Bat")).
printed("Starscape Cleric",subtype(creature,"Cleric")).
printed("Starscape Cleric",color(b)).
printed("Starscape Cleric",keyword("offspring")).
printed("Starscape Cleric",keyword("flying")).
printed("Starscape Cleric",ability(("Starscape Cleric",1))).
ability(("Starscape Cleric",1),static).
printed("Starscape Cleric",ability(("Starscape Cleric",2))).
ability(("Starscape Cleric",2),triggered).

card("Starscape Cleric Token").
true_name("Starscape Cleric Token","Starscape Cleric").
token_card("Starscape Cleric Token").
printed_size("Starscape Cleric Token",1,1).
mana_value("Starscape Cleric Token",2).
cost_symbol("Starscape Cleric Token",1,b).
identity("Starscape Cleric Token",b).
printed("Starscape Cleric Token",type(creature)).
printed("Starscape Cleric Token",subtype(creature,"Bat")).
printed("Starscape Cleric Token",subtype(creature,"Cleric")).
printed("Starscape Cleric Token",color(b)).
printed("Starscape Cleric Token",keyword("flying")).
printed("Starscape Cleric Token",ability(("Starscape Cleric Token",1))).
ability(("Starscape Cleric Token",1),static).
printed("Starscape Cleric Token",ability(("Starscape Cleric Token",2))).
ability(("Starscape Cleric Token",2),triggered).

card("Starscream, Power Hungry").
legal("Starscream, Power Hungry").
printed_size("Starscream, Power Hungry",2,3).
mana_value("Starscream, Power Hungry",4).
cost_symbol("Starscream, Power Hungry",1,b).
identity("Starscream, Power Hungry",b).
printed("Starscream, Power Hungry",supertype(legendary)).
printed("Starscream, Power Hungry",type(artifact)).
printed("Starscream, Power Hungry",type(creature)).
printed("Starscream, Power Hungry",subtype(creature,"Robot")).
printed("Starscream, Power Hungry",color(b)).
printed("Starscream, Power Hungry",keyword("more than meets the eye")).
printed("Starscream, Power Hungry",keyword("flying")).
printed("Starscream, Power Hungry",ability(("Starscream, Power Hungry",1))).
ability(("Starscream, Power Hungry",1),triggered).
targeted(("Starscream, Power Hungry",1)).
printed("Starscream, Power Hungry",ability(("Starscream, Power Hungry",2))).
ability(("Starscream, Power Hungry",2),triggered).
face_of("Starscream, Power Hungry","Starscream, Power Hungry // Starscream, Seeker Leader",1).

card("Starscream, Seeker Leader").
legal("Starscream, Seeker Leader").
printed_size("Starscream, Seeker Leader",2,3).
mana_value("Starscream, Seeker Leader",4).
identity("Starscream, Seeker Leader",b).
printed("Starscream, Seeker Leader",supertype(legendary)).
printed("Starscream, Seeker Leader",type(artifact)).
printed("Starscream, Seeker Leader",subtype(artifact,"Vehicle")).
printed("Starscream, Seeker Leader",color(b)).
printed("Starscream, Seeker Leader",keyword("living metal")).
printed("Starscream, Seeker Leader",keyword("flying")).
printed("Starscream, Seeker Leader",keyword("menace")).
printed("Starscream, Seeker Leader",keyword("haste")).
printed("Starscream, Seeker Leader",ability(("Starscream, Seeker Leader",1))).
ability(("Starscream, Seeker Leader",1),static).
continuous(("Starscream, Seeker Leader",1),1,filter(self,anything),your_turn).
change(("Starscream, Seeker Leader",1),1,add(type(artifact))).
change(("Starscream, Seeker Leader",1),1,add(type(creature))).
printed("Starscream, Seeker Leader",ability(("Starscream, Seeker Leader",2))).
ability(("Starscream, Seeker Leader",2),triggered).
printed("Starscream, Seeker Leader",ability(("Starscream, Seeker Leader",3))).
ability(("Starscream, Seeker Leader",3),triggered).
face_of("Starscream, Seeker Leader","Starscream, Power Hungry // Starscream, Seeker Leader",2).

card("Starseer Mentor").
legal("Starseer Mentor").
printed_size("Starseer Mentor",3,5).
mana_value("Starseer Mentor",5).
cost_symbol("Starseer Mentor",1,w).
cost_symbol("Starseer Mentor",2,b).
identity("Starseer Mentor",w).
identity("Starseer Mentor",b).
printed("Starseer Mentor",type(creature)).
printed("Starseer Mentor",subtype(creature,"Bat")).
printed("Starseer Mentor",subtype(creature,"Warlock")).
printed("Starseer Mentor",color(w)).
printed("Starseer Mentor",color(b)).
printed("Starseer Mentor",keyword("flying")).
printed("Starseer Mentor",keyword("vigilance")).
printed("Starseer Mentor",ability(("Starseer Mentor",1))).
ability(("Starseer Mentor",1),triggered).
targeted(("Starseer Mentor",1)).

card("Starstorm").
legal("Starstorm").
mana_value("Starstorm",2).
cost_symbol("Starstorm",1,r).
cost_symbol("Starstorm",2,r).
identity("Starstorm",r).
printed("Starstorm",type(instant)).
printed("Starstorm",color(r)).
printed("Starstorm",keyword("cycling")).
printed("Starstorm",ability(("Starstorm",1))).
ability(("Starstorm",1),spell).
printed("Starstorm",ability(("Starstorm",2))).
ability(("Starstorm",2),activated).

card("Start").
legal("Start").
mana_value("Start",3).
cost_symbol("Start",1,w).
identity("Start",w).
identity("Start",b).
printed("Start",type(instant)).
printed("Start",color(w)).
printed("Start",ability(("Start",1))).
ability(("Start",1),spell).
face_of("Start","Start // Finish",1).

card("Start // Finish").
legal("Start // Finish").
mana_value("Start // Finish",6).
cost_symbol("Start // Finish",1,w).
cost_symbol("Start // Finish",2,b).
identity("Start // Finish",w).
identity("Start // Finish",b).
printed("Start // Finish",type(instant)).
printed("Start // Finish",type(sorcery)).
printed("Start // Finish",color(w)).
printed("Start // Finish",color(b)).

card("Start (Fire)").
true_name("Start (Fire)","Start").
mana_value("Start (Fire)",3).
cost_symbol("Start (Fire)",1,w).
identity("Start (Fire)",w).
identity("Start (Fire)",r).
printed("Start (Fire)",type(instant)).
printed("Start (Fire)",color(w)).
printed("Start (Fire)",ability(("Start (Fire)",1))).
ability(("Start (Fire)",1),spell).
face_of("Start (Fire)","Start // Fire",1).

card("Start // Fire").
mana_value("Start // Fire",5).
cost_symbol("Start // Fire",1,w).
cost_symbol("Start // Fire",2,r).
identity("Start // Fire",w).
identity("Start // Fire",r).
printed("Start // Fire",type(instant)).
printed("Start // Fire",color(w)).
printed("Start // Fire",color(r)).

card("Start from Scratch").
legal("Start from Scratch").
mana_value("Start from Scratch",3).
cost_symbol("Start from Scratch",1,r).
identity("Start from Scratch",r).
printed("Start from Scratch",type(sorcery)).
printed("Start from Scratch",subtype(instant,"Lesson")).
printed("Start from Scratch",color(r)).
printed("Start from Scratch",ability(("Start from Scratch",1))).
ability(("Start from Scratch",1),spell).
targeted(("Start from Scratch",1)).

card("Start the TARDIS").
legal("Start the TARDIS").
mana_value("Start the TARDIS",2).
cost_symbol("Start the TARDIS",1,u).
identity("Start the TARDIS",u).
printed("Start the TARDIS",type(sorcery)).
printed("Start the TARDIS",color(u)).
printed("Start the TARDIS",keyword("jump-start")).
printed("Start the TARDIS",ability(("Start the TARDIS",1))).
ability(("Start the TARDIS",1),spell).

card("Start Your Engines").
legal("Start Your Engines").
mana_value("Start Your Engines",4).
cost_symbol("Start Your Engines",1,r).
identity("Start Your Engines",r).
printed("Start Your Engines",type(sorcery)).
printed("Start Your Engines",color(r)).
printed("Start Your Engines",ability(("Start Your Engines",1))).
ability(("Start Your Engines",1),spell).
lasting(("Start Your Engines",1)).
continuous(("Start Your Engines",1),1,filter(battlefield(you),subtype(artifact,"Vehicle")),always).
change(("Start Your Engines",1),1,add(type(artifact))).
change(("Start Your Engines",1),1,add(type(creature))).
continuous(("Start Your Engines",1),2,filter(battlefield(you),type(creature)),always).
change(("Start Your Engines",1),2,boost(2,0)).

card("Starting Column").
legal("Starting Column").
mana_value("Starting Column",3).
printed("Starting Column",type(artifact)).
printed("Starting Column",keyword("start your engines")).
printed("Starting Column",ability(("Starting Column",1))).
ability(("Starting Column",1),activated).
tap_cost(("Starting Column",1)).
adds(("Starting Column",1),mana(any_color,1)).
printed("Starting Column",ability(("Starting Column",2))).
ability(("Starting Column",2),static).
ability(("Starting Column",3),activated).
tap_cost(("Starting Column",3)).
continuous(("Starting Column",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Starting Column",2),1,add(ability(("Starting Column",3)))).

card("Starting Town").
legal("Starting Town").
printed("Starting Town",type(land)).
printed("Starting Town",subtype(land,"Town")).
printed("Starting Town",ability(("Starting Town",1))).
ability(("Starting Town",1),static).
printed("Starting Town",ability(("Starting Town",2))).
ability(("Starting Town",2),activated).
tap_cost(("Starting Town",2)).
adds(("Starting Town",2),mana(c,1)).
printed("Starting Town",ability(("Starting Town",3))).
ability(("Starting Town",3),activated).
tap_cost(("Starting Town",3)).
adds(("Starting Town",3),mana(any_color,1)).

card("Starting Town NPC").
printed_size("Starting Town NPC",3,3).
mana_value("Starting Town NPC",3).
cost_symbol("Starting Town NPC",1,g).
identity("Starting Town NPC",g).
printed("Starting Town NPC",type(creature)).
printed("Starting Town NPC",subtype(creature,"Human")).
printed("Starting Town NPC",subtype(creature,"Peasant")).
printed("Starting Town NPC",color(g)).
printed("Starting Town NPC",ability(("Starting Town NPC",1))).
ability(("Starting Town NPC",1),static).
unmodelled(("Starting Town NPC",1),nonmana_abilities,filter(hand(you),type(creature))).
printed("Starting Town NPC",ability(("Starting Town NPC",2))).
ability(("Starting Town NPC",2),static).

card("Startle").
legal("Startle").
mana_value("Startle",2).
cost_symbol("Startle",1,u).
identity("Startle",u).
printed("Startle",type(instant)).
printed("Startle",color(u)).
printed("Startle",ability(("Startle",1))).
ability(("Startle",1),spell).
targeted(("Startle",1)).
lasting(("Startle",1)).
continuous(("Startle",1),1,filter(target,anything),always).
change(("Startle",1),1,boost(-2,0)).

card("Startled Awake").
legal("Startled Awake").
mana_value("Startled Awake",4).
cost_symbol("Startled Awake",1,u).
cost_symbol("Startled Awake",2,u).
identity("Startled Awake",u).
printed("Startled Awake",type(sorcery)).
printed("Startled Awake",color(u)).
printed("Startled Awake",ability(("Startled Awake",1))).
ability(("Startled Awake",1),spell).
targeted(("Startled Awake",1)).
printed("Startled Awake",ability(("Startled Awake",2))).
ability(("Startled Awake",2),activated).
face_of("Startled Awake","Startled Awake // Persistent Nightmare",1).

card("Startled Relic Sloth").
printed_size("Startled Relic Sloth",4,4).
mana_value("Startled Relic Sloth",4).
cost_symbol("Startled Relic Sloth",1,r).
cost_symbol("Startled Relic Sloth",2,w).
identity("Startled Relic Sloth",w).
identity("Startled Relic Sloth",r).
printed("Startled Relic Sloth",type(creature)).
printed("Startled Relic Sloth",subtype(creature,"Sloth")).
printed("Startled Relic Sloth",subtype(creature,"Beast")).
printed("Startled Relic Sloth",color(w)).
printed("Startled Relic Sloth",color(r)).
printed("Startled Relic Sloth",keyword("trample")).
printed("Startled Relic Sloth",keyword("lifelink")).
printed("Startled Relic Sloth",ability(("Startled Relic Sloth",1))).
ability(("Startled Relic Sloth",1),triggered).
targeted(("Startled Relic Sloth",1)).

card("Startling Development").
legal("Startling Development").
mana_value("Startling Development",2).
cost_symbol("Startling Development",1,u).
identity("Startling Development",u).
printed("Startling Development",type(instant)).
printed("Startling Development",color(u)).
printed("Startling Development",keyword("cycling")).
printed("Startling Development",ability(("Startling Development",1))).
ability(("Startling Development",1),spell).
targeted(("Startling Development",1)).
lasting(("Startling Development",1)).
continuous(("Startling Development",1),1,filter(target,anything),always).
change(("Startling Development",1),1,clear(colors)).
change(("Startling Development",1),1,clear(subtypes(creature))).
change(("Startling Development",1),1,add(color(u))).
change(("Startling Development",1),1,add(subtype(creature,"Serpent"))).
change(("Startling Development",1),1,set_size(4,4)).
printed("Startling Development",ability(("Startling Development",2))).
ability(("Startling Development",2),activated).

card("Starved Rusalka").
legal("Starved Rusalka").
printed_size("Starved Rusalka",1,1).
mana_value("Starved Rusalka",1).
cost_symbol("Starved Rusalka",1,g).
identity("Starved Rusalka",g).
printed("Starved Rusalka",type(creature)).
printed("Starved Rusalka",subtype(creature,"Spirit")).
printed("Starved Rusalka",color(g)).
printed("Starved Rusalka",ability(("Starved Rusalka",1))).
ability(("Starved Rusalka",1),activated).

card("Starving Revenant").
legal("Starving Revenant").
printed_size("Starving Revenant",4,4).
mana_value("Starving Revenant",4).
cost_symbol("Starving Revenant",1,b).
cost_symbol("Starving Revenant",2,b).
identity("Starving Revenant",b).
printed("Starving Revenant",type(creature)).
printed("Starving Revenant",subtype(creature,"Spirit")).
printed("Starving Revenant",subtype(creature,"Horror")).
printed("Starving Revenant",color(b)).
printed("Starving Revenant",ability(("Starving Revenant",1))).
ability(("Starving Revenant",1),triggered).
printed("Starving Revenant",ability(("Starving Revenant",2))).
ability(("Starving Revenant",2),triggered).
targeted(("Starving Revenant",2)).

card("Starwinder").
legal("Starwinder").
printed_size("Starwinder",7,7).
mana_value("Starwinder",7).
cost_symbol("Starwinder",1,u).
cost_symbol("Starwinder",2,u).
identity("Starwinder",u).
printed("Starwinder",type(creature)).
printed("Starwinder",subtype(creature,"Leviathan")).
printed("Starwinder",color(u)).
printed("Starwinder",keyword("warp")).
printed("Starwinder",ability(("Starwinder",1))).
ability(("Starwinder",1),triggered).

card("Stasis").
legal("Stasis").
mana_value("Stasis",2).
cost_symbol("Stasis",1,u).
identity("Stasis",u).
printed("Stasis",type(enchantment)).
printed("Stasis",color(u)).
printed("Stasis",ability(("Stasis",1))).
ability(("Stasis",1),static).
printed("Stasis",ability(("Stasis",2))).
ability(("Stasis",2),triggered).

card("Stasis Cell").
legal("Stasis Cell").
mana_value("Stasis Cell",5).
cost_symbol("Stasis Cell",1,u).
identity("Stasis Cell",u).
printed("Stasis Cell",type(enchantment)).
printed("Stasis Cell",subtype(enchantment,"Aura")).
printed("Stasis Cell",color(u)).
printed("Stasis Cell",keyword("enchant")).
printed("Stasis Cell",ability(("Stasis Cell",1))).
ability(("Stasis Cell",1),static).
printed("Stasis Cell",ability(("Stasis Cell",2))).
ability(("Stasis Cell",2),static).
printed("Stasis Cell",ability(("Stasis Cell",3))).
ability(("Stasis Cell",3),activated).
targeted(("Stasis Cell",3)).

card("Stasis Cocoon").
legal("Stasis Cocoon").
mana_value("Stasis Cocoon",2).
cost_symbol("Stasis Cocoon",1,w).
identity("Stasis Cocoon",w).
printed("Stasis Cocoon",type(enchantment)).
printed("Stasis Cocoon",subtype(enchantment,"Aura")).
printed("Stasis Cocoon",color(w)).
printed("Stasis Cocoon",keyword("enchant")).
printed("Stasis Cocoon",ability(("Stasis Cocoon",1))).
ability(("Stasis Cocoon",1),static).
printed("Stasis Cocoon",ability(("Stasis Cocoon",2))).
ability(("Stasis Cocoon",2),static).

card("Stasis Field").
legal("Stasis Field").
mana_value("Stasis Field",2).
cost_symbol("Stasis Field",1,u).
identity("Stasis Field",u).
printed("Stasis Field",type(enchantment)).
printed("Stasis Field",subtype(enchantment,"Aura")).
printed("Stasis Field",color(u)).
printed("Stasis Field",keyword("enchant")).
printed("Stasis Field",ability(("Stasis Field",1))).
ability(("Stasis Field",1),static).
printed("Stasis Field",ability(("Stasis Field",2))).
ability(("Stasis Field",2),static).
continuous(("Stasis Field",2),1,filter(attached,anything),always).
change(("Stasis Field",2),1,set_size(0,2)).
change(("Stasis Field",2),1,add(keyword("defender"))).
change(("Stasis Field",2),1,clear(abilities)).

card("Stasis Snare").
legal("Stasis Snare").
mana_value("Stasis Snare",3).
cost_symbol("Stasis Snare",1,w).
cost_symbol("Stasis Snare",2,w).
identity("Stasis Snare",w).
printed("Stasis Snare",type(enchantment)).
printed("Stasis Snare",color(w)).
printed("Stasis Snare",keyword("flash")).
printed("Stasis Snare",ability(("Stasis Snare",1))).
ability(("Stasis Snare",1),triggered).
targeted(("Stasis Snare",1)).

card("Statecraft").
legal("Statecraft").
mana_value("Statecraft",4).
cost_symbol("Statecraft",1,u).
identity("Statecraft",u).
printed("Statecraft",type(enchantment)).
printed("Statecraft",color(u)).
printed("Statecraft",ability(("Statecraft",1))).
ability(("Statecraft",1),static).

card("Static Discharge").
mana_value("Static Discharge",2).
cost_symbol("Static Discharge",1,r).
identity("Static Discharge",r).
printed("Static Discharge",type(sorcery)).
printed("Static Discharge",color(r)).
printed("Static Discharge",keyword("starting intensity")).
printed("Static Discharge",ability(("Static Discharge",1))).
ability(("Static Discharge",1),spell).
targeted(("Static Discharge",1)).

card("Static Net").
legal("Static Net").
mana_value("Static Net",4).
cost_symbol("Static Net",1,w).
identity("Static Net",w).
printed("Static Net",type(enchantment)).
printed("Static Net",color(w)).
printed("Static Net",ability(("Static Net",1))).
ability(("Static Net",1),triggered).
targeted(("Static Net",1)).
printed("Static Net",ability(("Static Net",2))).
ability(("Static Net",2),triggered).

card("Static Orb").
legal("Static Orb").
mana_value("Static Orb",3).
printed("Static Orb",type(artifact)).
printed("Static Orb",ability(("Static Orb",1))).
ability(("Static Orb",1),static).

card("Static Prison").
legal("Static Prison").
mana_value("Static Prison",1).
cost_symbol("Static Prison",1,w).
identity("Static Prison",w).
printed("Static Prison",type(enchantment)).
printed("Static Prison",color(w)).
printed("Static Prison",ability(("Static Prison",1))).
ability(("Static Prison",1),triggered).
targeted(("Static Prison",1)).
printed("Static Prison",ability(("Static Prison",2))).
ability(("Static Prison",2),triggered).

card("Static Snare").
legal("Static Snare").
mana_value("Static Snare",5).
cost_symbol("Static Snare",1,w).
identity("Static Snare",w).
printed("Static Snare",type(enchantment)).
printed("Static Snare",color(w)).
printed("Static Snare",keyword("flash")).
printed("Static Snare",ability(("Static Snare",1))).
ability(("Static Snare",1),static).
printed("Static Snare",ability(("Static Snare",2))).
ability(("Static Snare",2),triggered).
targeted(("Static Snare",2)).

card("Station Monitor").
legal("Station Monitor").
printed_size("Station Monitor",2,2).
mana_value("Station Monitor",2).
cost_symbol("Station Monitor",1,w).
cost_symbol("Station Monitor",2,u).
identity("Station Monitor",w).
identity("Station Monitor",u).
printed("Station Monitor",type(creature)).
printed("Station Monitor",subtype(creature,"Lizard")).
printed("Station Monitor",subtype(creature,"Artificer")).
printed("Station Monitor",color(w)).
printed("Station Monitor",color(u)).
printed("Station Monitor",ability(("Station Monitor",1))).
ability(("Station Monitor",1),triggered).

card("Statue").
legal("Statue").
mana_value("Statue",4).
cost_symbol("Statue",1,b).
cost_symbol("Statue",2,g).
identity("Statue",b).
identity("Statue",g).
printed("Statue",type(instant)).
printed("Statue",color(b)).
printed("Statue",color(g)).
printed("Statue",ability(("Statue",1))).
ability(("Statue",1),spell).
targeted(("Statue",1)).
face_of("Statue","Status // Statue",2).

card("Stature, Size Shifter").
printed_size("Stature, Size Shifter",1,1).
mana_value("Stature, Size Shifter",1).
cost_symbol("Stature, Size Shifter",1,u).
identity("Stature, Size Shifter",u).
printed("Stature, Size Shifter",supertype(legendary)).
printed("Stature, Size Shifter",type(creature)).
printed("Stature, Size Shifter",subtype(creature,"Human")).
printed("Stature, Size Shifter",subtype(creature,"Hero")).
printed("Stature, Size Shifter",color(u)).
printed("Stature, Size Shifter",ability(("Stature, Size Shifter",1))).
ability(("Stature, Size Shifter",1),static).
printed("Stature, Size Shifter",ability(("Stature, Size Shifter",2))).
ability(("Stature, Size Shifter",2),activated).

card("Stature, Young Avenger").
printed_size("Stature, Young Avenger",2,2).
mana_value("Stature, Young Avenger",2).
cost_symbol("Stature, Young Avenger",1,r).
cost_symbol("Stature, Young Avenger",1,g).
identity("Stature, Young Avenger",r).
identity("Stature, Young Avenger",g).
printed("Stature, Young Avenger",supertype(legendary)).
printed("Stature, Young Avenger",type(creature)).
printed("Stature, Young Avenger",subtype(creature,"Human")).
printed("Stature, Young Avenger",subtype(creature,"Hero")).
printed("Stature, Young Avenger",color(r)).
printed("Stature, Young Avenger",color(g)).
printed("Stature, Young Avenger",keyword("reach")).
printed("Stature, Young Avenger",ability(("Stature, Young Avenger",1))).
ability(("Stature, Young Avenger",1),triggered).
lasting(("Stature, Young Avenger",1)).
on_source(("Stature, Young Avenger",1)).
continuous(("Stature, Young Avenger",1),1,filter(target,anything),always).
change(("Stature, Young Avenger",1),1,set_size(4,4)).

card("Status").
legal("Status").
mana_value("Status",1).
cost_symbol("Status",1,b).
cost_symbol("Status",1,g).
identity("Status",b).
identity("Status",g).
printed("Status",type(instant)).
printed("Status",color(b)).
printed("Status",color(g)).
printed("Status",ability(("Status",1))).
ability(("Status",1),spell).
targeted(("Status",1)).
lasting(("Status",1)).
continuous(("Status",1),1,filter(target,anything),always).
change(("Status",1),1,boost(1,1)).
change(("Status",1),1,add(keyword("deathtouch"))).
face_of("Status","Status // Statue",1).

card("Status // Statue").
legal("Status // Statue").
mana_value("Status // Statue",5).
cost_symbol("Status // Statue",1,b).
cost_symbol("Status // Statue",1,g).
cost_symbol("Status // Statue",2,b).
cost_symbol("Status // Statue",3,g).
identity("Status // Statue",b).
identity("Status // Statue",g).
printed("Status // Statue",type(instant)).
printed("Status // Statue",color(b)).
printed("Status // Statue",color(g)).

card("Statute of Denial").
legal("Statute of Denial").
mana_value("Statute of Denial",4).
cost_symbol("Statute of Denial",1,u).
cost_symbol("Statute of Denial",2,u).
identity("Statute of Denial",u).
printed("Statute of Denial",type(instant)).
printed("Statute of Denial",color(u)).
printed("Statute of Denial",ability(("Statute of Denial",1))).
ability(("Statute of Denial",1),spell).
targeted(("Statute of Denial",1)).

card("Staunch Crewmate").
legal("Staunch Crewmate").
printed_size("Staunch Crewmate",2,1).
mana_value("Staunch Crewmate",2).
cost_symbol("Staunch Crewmate",1,u).
identity("Staunch Crewmate",u).
printed("Staunch Crewmate",type(creature)).
printed("Staunch Crewmate",subtype(creature,"Human")).
printed("Staunch Crewmate",subtype(creature,"Pirate")).
printed("Staunch Crewmate",color(u)).
printed("Staunch Crewmate",ability(("Staunch Crewmate",1))).
ability(("Staunch Crewmate",1),triggered).

card("Staunch Defenders").
legal("Staunch Defenders").
printed_size("Staunch Defenders",3,4).
mana_value("Staunch Defenders",5).
cost_symbol("Staunch Defenders",1,w).
cost_symbol("Staunch Defenders",2,w).
identity("Staunch Defenders",w).
printed("Staunch Defenders",type(creature)).
printed("Staunch Defenders",subtype(creature,"Human")).
printed("Staunch Defenders",subtype(creature,"Soldier")).
printed("Staunch Defenders",color(w)).
printed("Staunch Defenders",ability(("Staunch Defenders",1))).
ability(("Staunch Defenders",1),triggered).

card("Staunch-Hearted Warrior").
legal("Staunch-Hearted Warrior").
printed_size("Staunch-Hearted Warrior",2,2).
mana_value("Staunch-Hearted Warrior",4).
cost_symbol("Staunch-Hearted Warrior",1,g).
identity("Staunch-Hearted Warrior",g).
printed("Staunch-Hearted Warrior",type(creature)).
printed("Staunch-Hearted Warrior",subtype(creature,"Human")).
printed("Staunch-Hearted Warrior",subtype(creature,"Warrior")).
printed("Staunch-Hearted Warrior",color(g)).
printed("Staunch-Hearted Warrior",ability(("Staunch-Hearted Warrior",1))).
ability(("Staunch-Hearted Warrior",1),triggered).

card("Staunch Shieldmate").
legal("Staunch Shieldmate").
printed_size("Staunch Shieldmate",1,3).
mana_value("Staunch Shieldmate",1).
cost_symbol("Staunch Shieldmate",1,w).
identity("Staunch Shieldmate",w).
printed("Staunch Shieldmate",type(creature)).
printed("Staunch Shieldmate",subtype(creature,"Dwarf")).
printed("Staunch Shieldmate",subtype(creature,"Soldier")).
printed("Staunch Shieldmate",color(w)).

card("Staunch Throneguard").
legal("Staunch Throneguard").
printed_size("Staunch Throneguard",2,5).
mana_value("Staunch Throneguard",5).
printed("Staunch Throneguard",type(artifact)).
printed("Staunch Throneguard",type(creature)).
printed("Staunch Throneguard",subtype(creature,"Construct")).
printed("Staunch Throneguard",keyword("vigilance")).
printed("Staunch Throneguard",ability(("Staunch Throneguard",1))).
ability(("Staunch Throneguard",1),triggered).

card("Stave Off").
legal("Stave Off").
mana_value("Stave Off",1).
cost_symbol("Stave Off",1,w).
identity("Stave Off",w).
printed("Stave Off",type(instant)).
printed("Stave Off",color(w)).
printed("Stave Off",ability(("Stave Off",1))).
ability(("Stave Off",1),spell).
targeted(("Stave Off",1)).
lasting(("Stave Off",1)).
continuous(("Stave Off",1),1,filter(target,anything),always).
change(("Stave Off",1),1,add(keyword("protection from the color of your choice"))).

card("Stay Hidden, Stay Silent").
legal("Stay Hidden, Stay Silent").
mana_value("Stay Hidden, Stay Silent",2).
cost_symbol("Stay Hidden, Stay Silent",1,u).
identity("Stay Hidden, Stay Silent",u).
printed("Stay Hidden, Stay Silent",type(enchantment)).
printed("Stay Hidden, Stay Silent",subtype(enchantment,"Aura")).
printed("Stay Hidden, Stay Silent",color(u)).
printed("Stay Hidden, Stay Silent",keyword("enchant")).
printed("Stay Hidden, Stay Silent",ability(("Stay Hidden, Stay Silent",1))).
ability(("Stay Hidden, Stay Silent",1),static).
printed("Stay Hidden, Stay Silent",ability(("Stay Hidden, Stay Silent",2))).
ability(("Stay Hidden, Stay Silent",2),triggered).
printed("Stay Hidden, Stay Silent",ability(("Stay Hidden, Stay Silent",3))).
ability(("Stay Hidden, Stay Silent",3),static).
printed("Stay Hidden, Stay Silent",ability(("Stay Hidden, Stay Silent",4))).
ability(("Stay Hidden, Stay Silent",4),activated).

card("Staying Power").
mana_value("Staying Power",3).
cost_symbol("Staying Power",1,w).
identity("Staying Power",w).
printed("Staying Power",type(enchantment)).
printed("Staying Power",color(w)).
printed("Staying Power",ability(("Staying Power",1))).
ability(("Staying Power",1),static).

card("Steadfast Armasaur").
legal("Steadfast Armasaur").
printed_size("Steadfast Armasaur",2,3).
mana_value("Steadfast Armasaur",4).
cost_symbol("Steadfast Armasaur",1,w).
identity("Steadfast Armasaur",w).
printed("Steadfast Armasaur",type(creature)).
printed("Steadfast Armasaur",subtype(creature,"Dinosaur")).
printed("Steadfast Armasaur",color(w)).
printed("Steadfast Armasaur",keyword("vigilance")).
printed("Steadfast Armasaur",ability(("Steadfast Armasaur",1))).
ability(("Steadfast Armasaur",1),activated).
tap_cost(("Steadfast Armasaur",1)).
targeted(("Steadfast Armasaur",1)).

card("Steadfast Cathar").
legal("Steadfast Cathar").
printed_size("Steadfast Cathar",2,1).
mana_value("Steadfast Cathar",2).
cost_symbol("Steadfast Cathar",1,w).
identity("Steadfast Cathar",w).
printed("Steadfast Cathar",type(creature)).
printed("Steadfast Cathar",subtype(creature,"Human")).
printed("Steadfast Cathar",subtype(creature,"Soldier")).
printed("Steadfast Cathar",color(w)).
printed("Steadfast Cathar",ability(("Steadfast Cathar",1))).
ability(("Steadfast Cathar",1),triggered).
lasting(("Steadfast Cathar",1)).
continuous(("Steadfast Cathar",1),1,filter(target,anything),always).
change(("Steadfast Cathar",1),1,boost(0,2)).

card("Steadfast Guard").
legal("Steadfast Guard").
printed_size("Steadfast Guard",2,2).
mana_value("Steadfast Guard",2).
cost_symbol("Steadfast Guard",1,w).
cost_symbol("Steadfast Guard",2,w).
identity("Steadfast Guard",w).
printed("Steadfast Guard",type(creature)).
printed("Steadfast Guard",subtype(creature,"Human")).
printed("Steadfast Guard",subtype(creature,"Rebel")).
printed("Steadfast Guard",color(w)).
printed("Steadfast Guard",keyword("vigilance")).

card("Steadfast Paladin").
legal("Steadfast Paladin").
printed_size("Steadfast Paladin",2,2).
mana_value("Steadfast Paladin",2).
cost_symbol("Steadfast Paladin",1,w).
identity("Steadfast Paladin",w).
printed("Steadfast Paladin",type(creature)).
printed("Steadfast Paladin",subtype(creature,"Dwarf")).
printed("Steadfast Paladin",subtype(creature,"Knight")).
printed("Steadfast Paladin",color(w)).
printed("Steadfast Paladin",keyword("lifelink")).

card("Steadfast Sentinel").
legal("Steadfast Sentinel").
printed_size("Steadfast Sentinel",2,3).
mana_value("Steadfast Sentinel",4).
cost_symbol("Steadfast Sentinel",1,w).
identity("Steadfast Sentinel",w).
printed("Steadfast Sentinel",type(creature)).
printed("Steadfast Sentinel",subtype(creature,"Human")).
printed("Steadfast Sentinel",subtype(creature,"Cleric")).
printed("Steadfast Sentinel",color(w)).
printed("Steadfast Sentinel",keyword("vigilance")).
printed("Steadfast Sentinel",keyword("eternalize")).

card("Steadfast Sentinel Token").
true_name("Steadfast Sentinel Token","Steadfast Sentinel").
token_card("Steadfast Sentinel Token").
printed_size("Steadfast Sentinel Token",4,4).
identity("Steadfast Sentinel Token",b).
printed("Steadfast Sentinel Token",type(creature)).
printed("Steadfast Sentinel Token",subtype(creature,"Zombie")).
printed("Steadfast Sentinel Token",subtype(creature,"Human")).
printed("Steadfast Sentinel Token",subtype(creature,"Cleric")).
printed("Steadfast Sentinel Token",color(b)).
printed("Steadfast Sentinel Token",keyword("vigilance")).

card("Steadfast Sentry").
legal("Steadfast Sentry").
printed_size("Steadfast Sentry",3,2).
mana_value("Steadfast Sentry",3).
cost_symbol("Steadfast Sentry",1,w).
identity("Steadfast Sentry",w).
printed("Steadfast Sentry",type(creature)).
printed("Steadfast Sentry",subtype(creature,"Human")).
printed("Steadfast Sentry",subtype(creature,"Soldier")).
printed("Steadfast Sentry",color(w)).
printed("Steadfast Sentry",keyword("vigilance")).
printed("Steadfast Sentry",ability(("Steadfast Sentry",1))).
ability(("Steadfast Sentry",1),triggered).
targeted(("Steadfast Sentry",1)).

card("Steadfast Unicorn").
legal("Steadfast Unicorn").
printed_size("Steadfast Unicorn",1,2).
mana_value("Steadfast Unicorn",1).
cost_symbol("Steadfast Unicorn",1,w).
identity("Steadfast Unicorn",w).
printed("Steadfast Unicorn",type(creature)).
printed("Steadfast Unicorn",subtype(creature,"Unicorn")).
printed("Steadfast Unicorn",color(w)).
printed("Steadfast Unicorn",ability(("Steadfast Unicorn",1))).
ability(("Steadfast Unicorn",1),activated).
lasting(("Steadfast Unicorn",1)).
continuous(("Steadfast Unicorn",1),1,filter(battlefield(you),type(creature)),always).
change(("Steadfast Unicorn",1),1,boost(1,1)).
change(("Steadfast Unicorn",1),1,add(keyword("vigilance"))).

card("Steadfastness").
legal("Steadfastness").
mana_value("Steadfastness",2).
cost_symbol("Steadfastness",1,w).
identity("Steadfastness",w).
printed("Steadfastness",type(sorcery)).
printed("Steadfastness",color(w)).
printed("Steadfastness",ability(("Steadfastness",1))).
ability(("Steadfastness",1),spell).
lasting(("Steadfastness",1)).
continuous(("Steadfastness",1),1,filter(battlefield(you),type(creature)),always).
change(("Steadfastness",1),1,boost(0,3)).

card("Steady Aim").
legal("Steady Aim").
mana_value("Steady Aim",2).
cost_symbol("Steady Aim",1,g).
identity("Steady Aim",g).
printed("Steady Aim",type(instant)).
printed("Steady Aim",color(g)).
printed("Steady Aim",ability(("Steady Aim",1))).
ability(("Steady Aim",1),spell).
targeted(("Steady Aim",1)).
lasting(("Steady Aim",1)).
continuous(("Steady Aim",1),1,filter(target,anything),always).
change(("Steady Aim",1),1,boost(1,4)).
change(("Steady Aim",1),1,add(keyword("reach"))).

card("Steady-Handed Mook").
printed_size("Steady-Handed Mook",1,1).
mana_value("Steady-Handed Mook",3).
cost_symbol("Steady-Handed Mook",1,b).
identity("Steady-Handed Mook",b).
printed("Steady-Handed Mook",type(creature)).
printed("Steady-Handed Mook",subtype(creature,"Human")).
printed("Steady-Handed Mook",subtype(creature,"Rigger")).
printed("Steady-Handed Mook",color(b)).
printed("Steady-Handed Mook",keyword("deathtouch")).
printed("Steady-Handed Mook",ability(("Steady-Handed Mook",1))).
ability(("Steady-Handed Mook",1),triggered).

card("Steady Progress").
legal("Steady Progress").
mana_value("Steady Progress",3).
cost_symbol("Steady Progress",1,u).
identity("Steady Progress",u).
printed("Steady Progress",type(instant)).
printed("Steady Progress",color(u)).
printed("Steady Progress",ability(("Steady Progress",1))).
ability(("Steady Progress",1),spell).

card("Steady Tortoise").
printed_size("Steady Tortoise",3,3).
mana_value("Steady Tortoise",5).
cost_symbol("Steady Tortoise",1,g).
identity("Steady Tortoise",r).
identity("Steady Tortoise",g).
printed("Steady Tortoise",type(creature)).
printed("Steady Tortoise",subtype(creature,"Turtle")).
printed("Steady Tortoise",color(g)).
printed("Steady Tortoise",keyword("ward")).
printed("Steady Tortoise",ability(("Steady Tortoise",1))).
ability(("Steady Tortoise",1),triggered).
lasting(("Steady Tortoise",1)).
unmodelled(("Steady Tortoise",1),size,filter(target,anything)).
face_of("Steady Tortoise","Steady Tortoise // Harried Dash",1).

card("Steal Artifact").
legal("Steal Artifact").
mana_value("Steal Artifact",4).
cost_symbol("Steal Artifact",1,u).
cost_symbol("Steal Artifact",2,u).
identity("Steal Artifact",u).
printed("Steal Artifact",type(enchantment)).
printed("Steal Artifact",subtype(enchantment,"Aura")).
printed("Steal Artifact",color(u)).
printed("Steal Artifact",keyword("enchant")).
printed("Steal Artifact",ability(("Steal Artifact",1))).
ability(("Steal Artifact",1),static).
printed("Steal Artifact",ability(("Steal Artifact",2))).
ability(("Steal Artifact",2),static).
continuous(("Steal Artifact",2),1,filter(attached,anything),always).
change(("Steal Artifact",2),1,take_control).

card("Steal Enchantment").
legal("Steal Enchantment").
mana_value("Steal Enchantment",2).
cost_symbol("Steal Enchantment",1,u).
cost_symbol("Steal Enchantment",2,u).
identity("Steal Enchantment",u).
printed("Steal Enchantment",type(enchantment)).
printed("Steal Enchantment",subtype(enchantment,"Aura")).
printed("Steal Enchantment",color(u)).
printed("Steal Enchantment",keyword("enchant")).
printed("Steal Enchantment",ability(("Steal Enchantment",1))).
ability(("Steal Enchantment",1),static).
printed("Steal Enchantment",ability(("Steal Enchantment",2))).
ability(("Steal Enchantment",2),static).
continuous(("Steal Enchantment",2),1,filter(attached,anything),always).
change(("Steal Enchantment",2),1,take_control).

card("Steal Strength").
legal("Steal Strength").
mana_value("Steal Strength",2).
cost_symbol("Steal Strength",1,b).
identity("Steal Strength",b).
printed("Steal Strength",type(instant)).
printed("Steal Strength",color(b)).
printed("Steal Strength",ability(("Steal Strength",1))).
ability(("Steal Strength",1),spell).
targeted(("Steal Strength",1)).
lasting(("Steal Strength",1)).
unmodelled(("Steal Strength",1),size,filter(target,anything)).

card("Steal the Show").
mana_value("Steal the Show",3).
cost_symbol("Steal the Show",1,r).
identity("Steal the Show",r).
printed("Steal the Show",type(sorcery)).
printed("Steal the Show",color(r)).
printed("Steal the Show",ability(("Steal the Show",1))).
ability(("Steal the Show",1),spell).
targeted(("Steal the Show",1)).

card("Stealer of Secrets").
legal("Stealer of Secrets").
printed_size("Stealer of Secrets",2,2).
mana_value("Stealer of Secrets",3).
cost_symbol("Stealer of Secrets",1,u).
identity("Stealer of Secrets",u).
printed("Stealer of Secrets",type(creature)).
printed("Stealer of Secrets",subtype(creature,"Human")).
printed("Stealer of Secrets",subtype(creature,"Rogue")).
printed("Stealer of Secrets",color(u)).
printed("Stealer of Secrets",ability(("Stealer of Secrets",1))).
ability(("Stealer of Secrets",1),triggered).

card("Stealth Mission").
legal("Stealth Mission").
mana_value("Stealth Mission",3).
cost_symbol("Stealth Mission",1,u).
identity("Stealth Mission",u).
printed("Stealth Mission",type(sorcery)).
printed("Stealth Mission",color(u)).
printed("Stealth Mission",ability(("Stealth Mission",1))).
ability(("Stealth Mission",1),spell).
targeted(("Stealth Mission",1)).

card("Steam Augury").
legal("Steam Augury").
mana_value("Steam Augury",4).
cost_symbol("Steam Augury",1,u).
cost_symbol("Steam Augury",2,r).
identity("Steam Augury",u).
identity("Steam Augury",r).
printed("Steam Augury",type(instant)).
printed("Steam Augury",color(u)).
printed("Steam Augury",color(r)).
printed("Steam Augury",ability(("Steam Augury",1))).
ability(("Steam Augury",1),spell).

card("Steam Blast").
legal("Steam Blast").
mana_value("Steam Blast",3).
cost_symbol("Steam Blast",1,r).
identity("Steam Blast",r).
printed("Steam Blast",type(sorcery)).
printed("Steam Blast",color(r)).
printed("Steam Blast",ability(("Steam Blast",1))).
ability(("Steam Blast",1),spell).

card("Steam Catapult").
legal("Steam Catapult").
printed_size("Steam Catapult",2,3).
mana_value("Steam Catapult",5).
cost_symbol("Steam Catapult",1,w).
cost_symbol("Steam Catapult",2,w).
identity("Steam Catapult",w).
printed("Steam Catapult",type(creature)).
printed("Steam Catapult",subtype(creature,"Human")).
printed("Steam Catapult",subtype(creature,"Soldier")).
printed("Steam Catapult",color(w)).
printed("Steam Catapult",ability(("Steam Catapult",1))).
ability(("Steam Catapult",1),activated).
tap_cost(("Steam Catapult",1)).
targeted(("Steam Catapult",1)).

card("Steam Clean").
legal("Steam Clean").
mana_value("Steam Clean",2).
cost_symbol("Steam Clean",1,u).
identity("Steam Clean",u).
identity("Steam Clean",r).
printed("Steam Clean",type(sorcery)).
printed("Steam Clean",subtype(instant,"Adventure")).
printed("Steam Clean",color(u)).
printed("Steam Clean",ability(("Steam Clean",1))).
ability(("Steam Clean",1),spell).
targeted(("Steam Clean",1)).
face_of("Steam Clean","Scalding Viper // Steam Clean",2).

card("Steam Frigate").
legal("Steam Frigate").
printed_size("Steam Frigate",3,3).
mana_value("Steam Frigate",3).
cost_symbol("Steam Frigate",1,u).
identity("Steam Frigate",u).
printed("Steam Frigate",type(creature)).
printed("Steam Frigate",subtype(creature,"Human")).
printed("Steam Frigate",subtype(creature,"Pirate")).
printed("Steam Frigate",color(u)).
printed("Steam Frigate",ability(("Steam Frigate",1))).
ability(("Steam Frigate",1),static).

card("Steam-Powered").
printed_size("Steam-Powered",0,4).
printed("Steam-Powered",type(artifact)).
printed("Steam-Powered",type(creature)).
printed("Steam-Powered",subtype(creature,"Construct")).
printed("Steam-Powered",keyword("augment")).
printed("Steam-Powered",ability(("Steam-Powered",1))).
ability(("Steam-Powered",1),static).

card("Steam Spitter").
legal("Steam Spitter").
printed_size("Steam Spitter",1,5).
mana_value("Steam Spitter",5).
cost_symbol("Steam Spitter",1,g).
identity("Steam Spitter",r).
identity("Steam Spitter",g).
printed("Steam Spitter",type(creature)).
printed("Steam Spitter",subtype(creature,"Spider")).
printed("Steam Spitter",color(g)).
printed("Steam Spitter",keyword("reach")).
printed("Steam Spitter",ability(("Steam Spitter",1))).
ability(("Steam Spitter",1),activated).
lasting(("Steam Spitter",1)).
on_source(("Steam Spitter",1)).
continuous(("Steam Spitter",1),1,filter(target,anything),always).
change(("Steam Spitter",1),1,boost(1,0)).

card("Steam Vents").
legal("Steam Vents").
identity("Steam Vents",u).
identity("Steam Vents",r).
printed("Steam Vents",type(land)).
printed("Steam Vents",subtype(land,"Island")).
printed("Steam Vents",subtype(land,"Mountain")).
printed("Steam Vents",ability(("Steam Vents",1))).
ability(("Steam Vents",1),static).

card("Steam Vines").
legal("Steam Vines").
mana_value("Steam Vines",3).
cost_symbol("Steam Vines",1,r).
cost_symbol("Steam Vines",2,r).
identity("Steam Vines",r).
printed("Steam Vines",type(enchantment)).
printed("Steam Vines",subtype(enchantment,"Aura")).
printed("Steam Vines",color(r)).
printed("Steam Vines",keyword("enchant")).
printed("Steam Vines",ability(("Steam Vines",1))).
ability(("Steam Vines",1),static).
printed("Steam Vines",ability(("Steam Vines",2))).
ability(("Steam Vines",2),triggered).

card("Steamclaw").
legal("Steamclaw").
mana_value("Steamclaw",2).
printed("Steamclaw",type(artifact)).
printed("Steamclaw",ability(("Steamclaw",1))).
ability(("Steamclaw",1),activated).
tap_cost(("Steamclaw",1)).
targeted(("Steamclaw",1)).
printed("Steamclaw",ability(("Steamclaw",2))).
ability(("Steamclaw",2),activated).
targeted(("Steamclaw",2)).

card("Steamcore Scholar").
legal("Steamcore Scholar").
printed_size("Steamcore Scholar",2,2).
mana_value("Steamcore Scholar",3).
cost_symbol("Steamcore Scholar",1,u).
identity("Steamcore Scholar",u).
printed("Steamcore Scholar",type(creature)).
printed("Steamcore Scholar",subtype(creature,"Weird")).
printed("Steamcore Scholar",subtype(creature,"Detective")).
printed("Steamcore Scholar",color(u)).
printed("Steamcore Scholar",keyword("flying")).
printed("Steamcore Scholar",keyword("vigilance")).
printed("Steamcore Scholar",ability(("Steamcore Scholar",1))).
ability(("Steamcore Scholar",1),triggered).

card("Steamcore Weird").
legal("Steamcore Weird").
printed_size("Steamcore Weird",1,3).
mana_value("Steamcore Weird",4).
cost_symbol("Steamcore Weird",1,u).
identity("Steamcore Weird",u).
identity("Steamcore Weird",r).
printed("Steamcore Weird",type(creature)).
printed("Steamcore Weird",subtype(creature,"Weird")).
printed("Steamcore Weird",color(u)).
printed("Steamcore Weird",ability(("Steamcore Weird",1))).
ability(("Steamcore Weird",1),triggered).
targeted(("Steamcore Weird",1)).

card("Steamflogger Boss").
legal("Steamflogger Boss").
printed_size("Steamflogger Boss",3,3).
mana_value("Steamflogger Boss",4).
cost_symbol("Steamflogger Boss",1,r).
identity("Steamflogger Boss",r).
printed("Steamflogger Boss",type(creature)).
printed("Steamflogger Boss",subtype(creature,"Goblin")).
printed("Steamflogger Boss",subtype(creature,"Rigger")).
printed("Steamflogger Boss",color(r)).
printed("Steamflogger Boss",ability(("Steamflogger Boss",1))).
ability(("Steamflogger Boss",1),static).
continuous(("Steamflogger Boss",1),1,filter(except(battlefield(you),self),subtype(creature,"Rigger")),always).
change(("Steamflogger Boss",1),1,boost(1,0)).
change(("Steamflogger Boss",1),1,add(keyword("haste"))).
printed("Steamflogger Boss",ability(("Steamflogger Boss",2))).
ability(("Steamflogger Boss",2),static).

card("Steamflogger of the Month").
printed_size("Steamflogger of the Month",3,3).
mana_value("Steamflogger of the Month",5).
cost_symbol("Steamflogger of the Month",1,r).
cost_symbol("Steamflogger of the Month",2,r).
identity("Steamflogger of the Month",r).
printed("Steamflogger of the Month",type(creature)).
printed("Steamflogger of the Month",subtype(creature,"Goblin")).
printed("Steamflogger of the Month",subtype(creature,"Rigger")).
printed("Steamflogger of the Month",color(r)).
printed("Steamflogger of the Month",ability(("Steamflogger of the Month",1))).
ability(("Steamflogger of the Month",1),triggered).

card("Steamflogger Service Rep").
printed_size("Steamflogger Service Rep",1,1).
mana_value("Steamflogger Service Rep",3).
cost_symbol("Steamflogger Service Rep",1,g).
identity("Steamflogger Service Rep",g).
printed("Steamflogger Service Rep",type(creature)).
printed("Steamflogger Service Rep",subtype(creature,"Goblin")).
printed("Steamflogger Service Rep",subtype(creature,"Rigger")).
printed("Steamflogger Service Rep",color(g)).
printed("Steamflogger Service Rep",ability(("Steamflogger Service Rep",1))).
ability(("Steamflogger Service Rep",1),triggered).

card("Steamflogger Temp").
printed_size("Steamflogger Temp",2,1).
mana_value("Steamflogger Temp",2).
cost_symbol("Steamflogger Temp",1,r).
identity("Steamflogger Temp",r).
printed("Steamflogger Temp",type(creature)).
printed("Steamflogger Temp",subtype(creature,"Goblin")).
printed("Steamflogger Temp",subtype(creature,"Rigger")).
printed("Steamflogger Temp",color(r)).
printed("Steamflogger Temp",ability(("Steamflogger Temp",1))).
ability(("Steamflogger Temp",1),activated).
tap_cost(("Steamflogger Temp",1)).

card("Steamfloggery").
mana_value("Steamfloggery",6).
cost_symbol("Steamfloggery",1,r).
cost_symbol("Steamfloggery",2,r).
identity("Steamfloggery",r).
printed("Steamfloggery",type(instant)).
printed("Steamfloggery",color(r)).
printed("Steamfloggery",ability(("Steamfloggery",1))).
ability(("Steamfloggery",1),spell).

card("Steaming Sauna").
legal("Steaming Sauna").
mana_value("Steaming Sauna",5).
cost_symbol("Steaming Sauna",1,u).
cost_symbol("Steaming Sauna",2,u).
identity("Steaming Sauna",u).
identity("Steaming Sauna",r).
printed("Steaming Sauna",type(enchantment)).
printed("Steaming Sauna",subtype(enchantment,"Room")).
printed("Steaming Sauna",color(u)).
printed("Steaming Sauna",ability(("Steaming Sauna",1))).
ability(("Steaming Sauna",1),static).
printed("Steaming Sauna",ability(("Steaming Sauna",2))).
ability(("Steaming Sauna",2),triggered).
face_of("Steaming Sauna","Roaring Furnace // Steaming Sauna",2).

card("Steampath Charger").
legal("Steampath Charger").
printed_size("Steampath Charger",2,1).
mana_value("Steampath Charger",2).
cost_symbol("Steampath Charger",1,r).
identity("Steampath Charger",r).
printed("Steampath Charger",type(creature)).
printed("Steampath Charger",subtype(creature,"Lizard")).
printed("Steampath Charger",subtype(creature,"Warlock")).
printed("Steampath Charger",color(r)).
printed("Steampath Charger",keyword("offspring")).
printed("Steampath Charger",ability(("Steampath Charger",1))).
ability(("Steampath Charger",1),triggered).
targeted(("Steampath Charger",1)).

card("Steampath Charger Token").
true_name("Steampath Charger Token","Steampath Charger").
token_card("Steampath Charger Token").
printed_size("Steampath Charger Token",1,1).
mana_value("Steampath Charger Token",2).
cost_symbol("Steampath Charger Token",1,r).
identity("Steampath Charger Token",r).
printed("Steampath Charger Token",type(creature)).
printed("Steampath Charger Token",subtype(creature,"Lizard")).
printed("Steampath Charger Token",subtype(creature,"Warlock")).
printed("Steampath Charger Token",color(r)).
printed("Steampath Charger Token",ability(("Steampath Charger Token",1))).
ability(("Steampath Charger Token",1),triggered).
targeted(("Steampath Charger Token",1)).

card("Steel Dromedary").
legal("Steel Dromedary").
printed_size("Steel Dromedary",2,2).
mana_value("Steel Dromedary",3).
printed("Steel Dromedary",type(artifact)).
printed("Steel Dromedary",type(creature)).
printed("Steel Dromedary",subtype(creature,"Camel")).
printed("Steel Dromedary",ability(("Steel Dromedary",1))).
ability(("Steel Dromedary",1),static).
printed("Steel Dromedary",ability(("Steel Dromedary",2))).
ability(("Steel Dromedary",2),static).
printed("Steel Dromedary",ability(("Steel Dromedary",3))).
ability(("Steel Dromedary",3),triggered).
targeted(("Steel Dromedary",3)).

card("Steel Exemplar").
legal("Steel Exemplar").
printed_size("Steel Exemplar",4,4).
mana_value("Steel Exemplar",5).
printed("Steel Exemplar",type(artifact)).
printed("Steel Exemplar",type(creature)).
printed("Steel Exemplar",subtype(creature,"Wizard")).
printed("Steel Exemplar",keyword("trample")).
printed("Steel Exemplar",ability(("Steel Exemplar",1))).
ability(("Steel Exemplar",1),static).

card("Steel Golem").
legal("Steel Golem").
printed_size("Steel Golem",3,4).
mana_value("Steel Golem",3).
printed("Steel Golem",type(artifact)).
printed("Steel Golem",type(creature)).
printed("Steel Golem",subtype(creature,"Golem")).
printed("Steel Golem",ability(("Steel Golem",1))).
ability(("Steel Golem",1),static).

card("Steel Hellkite").
legal("Steel Hellkite").
printed_size("Steel Hellkite",5,5).
mana_value("Steel Hellkite",6).
printed("Steel Hellkite",type(artifact)).
printed("Steel Hellkite",type(creature)).
printed("Steel Hellkite",subtype(creature,"Dragon")).
printed("Steel Hellkite",keyword("flying")).
printed("Steel Hellkite",ability(("Steel Hellkite",1))).
ability(("Steel Hellkite",1),activated).
lasting(("Steel Hellkite",1)).
on_source(("Steel Hellkite",1)).
continuous(("Steel Hellkite",1),1,filter(target,anything),always).
change(("Steel Hellkite",1),1,boost(1,0)).
printed("Steel Hellkite",ability(("Steel Hellkite",2))).
ability(("Steel Hellkite",2),activated).

card("Steel Leaf Champion").
legal("Steel Leaf Champion").
printed_size("Steel Leaf Champion",5,4).
mana_value("Steel Leaf Champion",3).
cost_symbol("Steel Leaf Champion",1,g).
cost_symbol("Steel Leaf Champion",2,g).
cost_symbol("Steel Leaf Champion",3,g).
identity("Steel Leaf Champion",g).
printed("Steel Leaf Champion",type(creature)).
printed("Steel Leaf Champion",subtype(creature,"Elf")).
printed("Steel Leaf Champion",subtype(creature,"Knight")).
printed("Steel Leaf Champion",color(g)).
printed("Steel Leaf Champion",ability(("Steel Leaf Champion",1))).
ability(("Steel Leaf Champion",1),static).

card("Steel Leaf Paladin").
legal("Steel Leaf Paladin").
printed_size("Steel Leaf Paladin",4,4).
mana_value("Steel Leaf Paladin",6).
cost_symbol("Steel Leaf Paladin",1,g).
cost_symbol("Steel Leaf Paladin",2,w).
identity("Steel Leaf Paladin",w).
identity("Steel Leaf Paladin",g).
printed("Steel Leaf Paladin",type(creature)).
printed("Steel Leaf Paladin",subtype(creature,"Elf")).
printed("Steel Leaf Paladin",subtype(creature,"Knight")).
printed("Steel Leaf Paladin",color(w)).
printed("Steel Leaf Paladin",color(g)).
printed("Steel Leaf Paladin",keyword("first strike")).
printed("Steel Leaf Paladin",ability(("Steel Leaf Paladin",1))).
ability(("Steel Leaf Paladin",1),triggered).

card("Steel of the Godhead").
legal("Steel of the Godhead").
mana_value("Steel of the Godhead",3).
cost_symbol("Steel of the Godhead",1,w).
cost_symbol("Steel of the Godhead",1,u).
identity("Steel of the Godhead",w).
identity("Steel of the Godhead",u).
printed("Steel of the Godhead",type(enchantment)).
printed("Steel of the Godhead",subtype(enchantment,"Aura")).
printed("Steel of the Godhead",color(w)).
printed("Steel of the Godhead",color(u)).
printed("Steel of the Godhead",keyword("enchant")).
printed("Steel of the Godhead",ability(("Steel of the Godhead",1))).
ability(("Steel of the Godhead",1),static).
printed("Steel of the Godhead",ability(("Steel of the Godhead",2))).
ability(("Steel of the Godhead",2),static).
continuous(("Steel of the Godhead",2),1,filter(attached,anything),exists(filter(attached,color(w)))).
change(("Steel of the Godhead",2),1,boost(1,1)).
change(("Steel of the Godhead",2),1,add(keyword("lifelink"))).
printed("Steel of the Godhead",ability(("Steel of the Godhead",3))).
ability(("Steel of the Godhead",3),static).
continuous(("Steel of the Godhead",3),1,filter(attached,anything),exists(filter(attached,color(u)))).
change(("Steel of the Godhead",3),1,boost(1,1)).

card("Steel Overseer").
legal("Steel Overseer").
printed_size("Steel Overseer",1,1).
mana_value("Steel Overseer",2).
printed("Steel Overseer",type(artifact)).
printed("Steel Overseer",type(creature)).
printed("Steel Overseer",subtype(creature,"Construct")).
printed("Steel Overseer",ability(("Steel Overseer",1))).
ability(("Steel Overseer",1),activated).
tap_cost(("Steel Overseer",1)).

card("Steel-Plume Marshal").
legal("Steel-Plume Marshal").
printed_size("Steel-Plume Marshal",3,3).
mana_value("Steel-Plume Marshal",5).
cost_symbol("Steel-Plume Marshal",1,w).
cost_symbol("Steel-Plume Marshal",2,w).
identity("Steel-Plume Marshal",w).
printed("Steel-Plume Marshal",type(creature)).
printed("Steel-Plume Marshal",subtype(creature,"Bird")).
printed("Steel-Plume Marshal",subtype(creature,"Soldier")).
printed("Steel-Plume Marshal",color(w)).
printed("Steel-Plume Marshal",keyword("flying")).
printed("Steel-Plume Marshal",ability(("Steel-Plume Marshal",1))).
ability(("Steel-Plume Marshal",1),triggered).
lasting(("Steel-Plume Marshal",1)).
continuous(("Steel-Plume Marshal",1),1,filter(only(except(battlefield(you),self),attacking),both(type(creature),keyword("flying"))),always).
change(("Steel-Plume Marshal",1),1,boost(2,2)).

card("Steel Sabotage").
legal("Steel Sabotage").
mana_value("Steel Sabotage",1).
cost_symbol("Steel Sabotage",1,u).
identity("Steel Sabotage",u).
printed("Steel Sabotage",type(instant)).
printed("Steel Sabotage",color(u)).
printed("Steel Sabotage",ability(("Steel Sabotage",1))).
ability(("Steel Sabotage",1),spell).
targeted(("Steel Sabotage",1)).

card("Steel Seraph").
legal("Steel Seraph").
printed_size("Steel Seraph",5,4).
mana_value("Steel Seraph",6).
identity("Steel Seraph",w).
printed("Steel Seraph",type(artifact)).
printed("Steel Seraph",type(creature)).
printed("Steel Seraph",subtype(creature,"Angel")).
printed("Steel Seraph",keyword("flying")).
printed("Steel Seraph",ability(("Steel Seraph",1))).
ability(("Steel Seraph",1),static).
unmodelled(("Steel Seraph",1),size,filter(battlefield(everyone),anything)).
printed("Steel Seraph",ability(("Steel Seraph",2))).
ability(("Steel Seraph",2),triggered).
targeted(("Steel Seraph",2)).
lasting(("Steel Seraph",2)).
unmodelled(("Steel Seraph",2),keyword("flying"),filter(target,anything)).
unmodelled(("Steel Seraph",2),keyword("vigilance"),filter(target,anything)).
unmodelled(("Steel Seraph",2),keyword("lifelink"),filter(target,anything)).

card("Steel Squirrel").
printed_size("Steel Squirrel",1,1).
mana_value("Steel Squirrel",2).
printed("Steel Squirrel",type(artifact)).
printed("Steel Squirrel",type(creature)).
printed("Steel Squirrel",subtype(creature,"Squirrel")).
printed("Steel Squirrel",ability(("Steel Squirrel",1))).
ability(("Steel Squirrel",1),triggered).
lasting(("Steel Squirrel",1)).
on_source(("Steel Squirrel",1)).
unmodelled(("Steel Squirrel",1),size,filter(target,anything)).
printed("Steel Squirrel",ability(("Steel Squirrel",2))).
ability(("Steel Squirrel",2),activated).

card("Steel Wall").
legal("Steel Wall").
printed_size("Steel Wall",0,4).
mana_value("Steel Wall",1).
printed("Steel Wall",type(artifact)).
printed("Steel Wall",type(creature)).
printed("Steel Wall",subtype(creature,"Wall")).
printed("Steel Wall",keyword("defender")).

card("Steel Wrecking Ball").
legal("Steel Wrecking Ball").
mana_value("Steel Wrecking Ball",5).
identity("Steel Wrecking Ball",r).
printed("Steel Wrecking Ball",type(artifact)).
printed("Steel Wrecking Ball",ability(("Steel Wrecking Ball",1))).
ability(("Steel Wrecking Ball",1),triggered).
targeted(("Steel Wrecking Ball",1)).
printed("Steel Wrecking Ball",ability(("Steel Wrecking Ball",2))).
ability(("Steel Wrecking Ball",2),activated).
targeted(("Steel Wrecking Ball",2)).

card("Steelbane Hydra").
legal("Steelbane Hydra").
printed_size("Steelbane Hydra",0,0).
mana_value("Steelbane Hydra",2).
cost_symbol("Steelbane Hydra",1,g).
cost_symbol("Steelbane Hydra",2,g).
identity("Steelbane Hydra",g).
printed("Steelbane Hydra",type(creature)).
printed("Steelbane Hydra",subtype(creature,"Turtle")).
printed("Steelbane Hydra",subtype(creature,"Hydra")).
printed("Steelbane Hydra",color(g)).
printed("Steelbane Hydra",ability(("Steelbane Hydra",1))).
ability(("Steelbane Hydra",1),static).
printed("Steelbane Hydra",ability(("Steelbane Hydra",2))).
ability(("Steelbane Hydra",2),activated).
targeted(("Steelbane Hydra",2)).

card("Steelburr Champion").
legal("Steelburr Champion").
printed_size("Steelburr Champion",1,1).
mana_value("Steelburr Champion",3).
cost_symbol("Steelburr Champion",1,w).
identity("Steelburr Champion",w).
printed("Steelburr Champion",type(creature)).
printed("Steelburr Champion",subtype(creature,"Mouse")).
printed("Steelburr Champion",subtype(creature,"Soldier")).
printed("Steelburr Champion",color(w)).
printed("Steelburr Champion",keyword("offspring")).
printed("Steelburr Champion",keyword("vigilance")).
printed("Steelburr Champion",ability(("Steelburr Champion",1))).
ability(("Steelburr Champion",1),triggered).

card("Steelburr Champion Token").
true_name("Steelburr Champion Token","Steelburr Champion").
token_card("Steelburr Champion Token").
printed_size("Steelburr Champion Token",1,1).
mana_value("Steelburr Champion Token",3).
cost_symbol("Steelburr Champion Token",1,w).
identity("Steelburr Champion Token",w).
printed("Steelburr Champion Token",type(creature)).
printed("Steelburr Champion Token",subtype(creature,"Mouse")).
printed("Steelburr Champion Token",subtype(creature,"Soldier")).
printed("Steelburr Champion Token",color(w)).
printed("Steelburr Champion Token",keyword("vigilance")).
printed("Steelburr Champion Token",ability(("Steelburr Champion Token",1))).
ability(("Steelburr Champion Token",1),triggered).

card("Steelclad Serpent").
legal("Steelclad Serpent").
printed_size("Steelclad Serpent",4,5).
mana_value("Steelclad Serpent",6).
cost_symbol("Steelclad Serpent",1,u).
identity("Steelclad Serpent",u).
printed("Steelclad Serpent",type(artifact)).
printed("Steelclad Serpent",type(creature)).
printed("Steelclad Serpent",subtype(creature,"Serpent")).
printed("Steelclad Serpent",color(u)).
printed("Steelclad Serpent",ability(("Steelclad Serpent",1))).
ability(("Steelclad Serpent",1),static).

card("Steelclad Spirit").
legal("Steelclad Spirit").
printed_size("Steelclad Spirit",3,3).
mana_value("Steelclad Spirit",2).
cost_symbol("Steelclad Spirit",1,u).
identity("Steelclad Spirit",u).
printed("Steelclad Spirit",type(creature)).
printed("Steelclad Spirit",subtype(creature,"Spirit")).
printed("Steelclad Spirit",color(u)).
printed("Steelclad Spirit",keyword("defender")).
printed("Steelclad Spirit",ability(("Steelclad Spirit",1))).
ability(("Steelclad Spirit",1),triggered).

card("Steelclaw Lance").
legal("Steelclaw Lance").
mana_value("Steelclaw Lance",2).
cost_symbol("Steelclaw Lance",1,b).
cost_symbol("Steelclaw Lance",2,r).
identity("Steelclaw Lance",b).
identity("Steelclaw Lance",r).
printed("Steelclaw Lance",type(artifact)).
printed("Steelclaw Lance",subtype(artifact,"Equipment")).
printed("Steelclaw Lance",color(b)).
printed("Steelclaw Lance",color(r)).
printed("Steelclaw Lance",keyword("equip")).
printed("Steelclaw Lance",ability(("Steelclaw Lance",1))).
ability(("Steelclaw Lance",1),static).
continuous(("Steelclaw Lance",1),1,filter(attached,anything),always).
change(("Steelclaw Lance",1),1,boost(2,2)).
printed("Steelclaw Lance",ability(("Steelclaw Lance",2))).
ability(("Steelclaw Lance",2),activated).
targeted(("Steelclaw Lance",2)).
printed("Steelclaw Lance",ability(("Steelclaw Lance",3))).
ability(("Steelclaw Lance",3),activated).
targeted(("Steelclaw Lance",3)).

card("Steelfin Whale").
legal("Steelfin Whale").
printed_size("Steelfin Whale",3,4).
mana_value("Steelfin Whale",6).
cost_symbol("Steelfin Whale",1,u).
identity("Steelfin Whale",u).
printed("Steelfin Whale",type(creature)).
printed("Steelfin Whale",subtype(creature,"Whale")).
printed("Steelfin Whale",color(u)).
printed("Steelfin Whale",keyword("affinity")).
printed("Steelfin Whale",ability(("Steelfin Whale",1))).
ability(("Steelfin Whale",1),triggered).

card("Steelform Sliver").
legal("Steelform Sliver").
printed_size("Steelform Sliver",2,2).
mana_value("Steelform Sliver",3).
cost_symbol("Steelform Sliver",1,w).
identity("Steelform Sliver",w).
printed("Steelform Sliver",type(creature)).
printed("Steelform Sliver",subtype(creature,"Sliver")).
printed("Steelform Sliver",color(w)).
printed("Steelform Sliver",ability(("Steelform Sliver",1))).
ability(("Steelform Sliver",1),static).
continuous(("Steelform Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Steelform Sliver",1),1,boost(0,1)).

card("Steelgaze Griffin").
legal("Steelgaze Griffin").
printed_size("Steelgaze Griffin",2,4).
mana_value("Steelgaze Griffin",5).
cost_symbol("Steelgaze Griffin",1,u).
identity("Steelgaze Griffin",u).
printed("Steelgaze Griffin",type(creature)).
printed("Steelgaze Griffin",subtype(creature,"Griffin")).
printed("Steelgaze Griffin",color(u)).
printed("Steelgaze Griffin",keyword("flying")).
printed("Steelgaze Griffin",ability(("Steelgaze Griffin",1))).
ability(("Steelgaze Griffin",1),triggered).
lasting(("Steelgaze Griffin",1)).
on_source(("Steelgaze Griffin",1)).
continuous(("Steelgaze Griffin",1),1,filter(target,anything),always).
change(("Steelgaze Griffin",1),1,boost(2,0)).

card("Steeling Stance").
legal("Steeling Stance").
mana_value("Steeling Stance",3).
cost_symbol("Steeling Stance",1,w).
cost_symbol("Steeling Stance",2,w).
identity("Steeling Stance",w).
printed("Steeling Stance",type(instant)).
printed("Steeling Stance",color(w)).
printed("Steeling Stance",ability(("Steeling Stance",1))).
ability(("Steeling Stance",1),spell).
lasting(("Steeling Stance",1)).
continuous(("Steeling Stance",1),1,filter(battlefield(you),type(creature)),always).
change(("Steeling Stance",1),1,boost(1,1)).
printed("Steeling Stance",ability(("Steeling Stance",2))).
ability(("Steeling Stance",2),activated).
targeted(("Steeling Stance",2)).
lasting(("Steeling Stance",2)).
continuous(("Steeling Stance",2),1,filter(target,anything),always).
change(("Steeling Stance",2),1,boost(1,1)).

card("Steelshaper Apprentice").
legal("Steelshaper Apprentice").
printed_size("Steelshaper Apprentice",1,3).
mana_value("Steelshaper Apprentice",4).
cost_symbol("Steelshaper Apprentice",1,w).
cost_symbol("Steelshaper Apprentice",2,w).
identity("Steelshaper Apprentice",w).
printed("Steelshaper Apprentice",type(creature)).
printed("Steelshaper Apprentice",subtype(creature,"Human")).
printed("Steelshaper Apprentice",subtype(creature,"Soldier")).
printed("Steelshaper Apprentice",color(w)).
printed("Steelshaper Apprentice",ability(("Steelshaper Apprentice",1))).
ability(("Steelshaper Apprentice",1),activated).
tap_cost(("Steelshaper Apprentice",1)).

card("Steelshaper's Gift").
legal("Steelshaper's Gift").
mana_value("Steelshaper's Gift",1).
cost_symbol("Steelshaper's Gift",1,w).
identity("Steelshaper's Gift",w).
printed("Steelshaper's Gift",type(sorcery)).
printed("Steelshaper's Gift",color(w)).
printed("Steelshaper's Gift",ability(("Steelshaper's Gift",1))).
ability(("Steelshaper's Gift",1),spell).

card("Steelswarm Operator").
legal("Steelswarm Operator").
printed_size("Steelswarm Operator",1,1).
mana_value("Steelswarm Operator",2).
cost_symbol("Steelswarm Operator",1,u).
identity("Steelswarm Operator",u).
printed("Steelswarm Operator",type(artifact)).
printed("Steelswarm Operator",type(creature)).
printed("Steelswarm Operator",subtype(creature,"Robot")).
printed("Steelswarm Operator",subtype(creature,"Soldier")).
printed("Steelswarm Operator",color(u)).
printed("Steelswarm Operator",keyword("flying")).
printed("Steelswarm Operator",ability(("Steelswarm Operator",1))).
ability(("Steelswarm Operator",1),activated).
tap_cost(("Steelswarm Operator",1)).
adds(("Steelswarm Operator",1),mana(u,1)).
spending(("Steelswarm Operator",1),only_to(cast(type(artifact)))).
printed("Steelswarm Operator",ability(("Steelswarm Operator",2))).
ability(("Steelswarm Operator",2),activated).
tap_cost(("Steelswarm Operator",2)).
adds(("Steelswarm Operator",2),mana(u,2)).
spending(("Steelswarm Operator",2),only_to(activate(type(artifact)))).

card("Steely Resolve").
legal("Steely Resolve").
mana_value("Steely Resolve",2).
cost_symbol("Steely Resolve",1,g).
identity("Steely Resolve",g).
printed("Steely Resolve",type(enchantment)).
printed("Steely Resolve",color(g)).
choice("Steely Resolve",type,creature_types).
printed("Steely Resolve",ability(("Steely Resolve",1))).
ability(("Steely Resolve",1),static).
printed("Steely Resolve",ability(("Steely Resolve",2))).
ability(("Steely Resolve",2),static).
continuous(("Steely Resolve",2),1,of_chosen(type,subtypes(creature),battlefield(everyone),type(creature)),always).
change(("Steely Resolve",2),1,add(keyword("shroud"))).

card("Steeple Creeper").
legal("Steeple Creeper").
printed_size("Steeple Creeper",4,2).
mana_value("Steeple Creeper",3).
cost_symbol("Steeple Creeper",1,g).
identity("Steeple Creeper",u).
identity("Steeple Creeper",g).
printed("Steeple Creeper",type(creature)).
printed("Steeple Creeper",subtype(creature,"Frog")).
printed("Steeple Creeper",subtype(creature,"Snake")).
printed("Steeple Creeper",color(g)).
printed("Steeple Creeper",ability(("Steeple Creeper",1))).
ability(("Steeple Creeper",1),activated).
lasting(("Steeple Creeper",1)).
on_source(("Steeple Creeper",1)).
continuous(("Steeple Creeper",1),1,filter(target,anything),always).
change(("Steeple Creeper",1),1,add(keyword("flying"))).

card("Steeple Roc").
legal("Steeple Roc").
printed_size("Steeple Roc",3,1).
mana_value("Steeple Roc",5).
cost_symbol("Steeple Roc",1,w).
identity("Steeple Roc",w).
printed("Steeple Roc",type(creature)).
printed("Steeple Roc",subtype(creature,"Bird")).
printed("Steeple Roc",color(w)).
printed("Steeple Roc",keyword("flying")).
printed("Steeple Roc",keyword("first strike")).

card("Steer Clear").
legal("Steer Clear").
mana_value("Steer Clear",1).
cost_symbol("Steer Clear",1,w).
identity("Steer Clear",w).
printed("Steer Clear",type(instant)).
printed("Steer Clear",color(w)).
printed("Steer Clear",ability(("Steer Clear",1))).
ability(("Steer Clear",1),spell).
targeted(("Steer Clear",1)).

card("Stegron the Dinosaur Man").
legal("Stegron the Dinosaur Man").
printed_size("Stegron the Dinosaur Man",5,4).
mana_value("Stegron the Dinosaur Man",5).
cost_symbol("Stegron the Dinosaur Man",1,r).
identity("Stegron the Dinosaur Man",r).
printed("Stegron the Dinosaur Man",supertype(legendary)).
printed("Stegron the Dinosaur Man",type(creature)).
printed("Stegron the Dinosaur Man",subtype(creature,"Dinosaur")).
printed("Stegron the Dinosaur Man",subtype(creature,"Villain")).
printed("Stegron the Dinosaur Man",color(r)).
printed("Stegron the Dinosaur Man",keyword("menace")).
printed("Stegron the Dinosaur Man",ability(("Stegron the Dinosaur Man",1))).
ability(("Stegron the Dinosaur Man",1),activated).
targeted(("Stegron the Dinosaur Man",1)).
lasting(("Stegron the Dinosaur Man",1)).
continuous(("Stegron the Dinosaur Man",1),1,filter(target,anything),always).
change(("Stegron the Dinosaur Man",1),1,boost(3,1)).
change(("Stegron the Dinosaur Man",1),1,add(subtype(creature,"Dinosaur"))).

card("Stella Lee, Wild Card").
legal("Stella Lee, Wild Card").
printed_size("Stella Lee, Wild Card",2,4).
mana_value("Stella Lee, Wild Card",3).
cost_symbol("Stella Lee, Wild Card",1,u).
cost_symbol("Stella Lee, Wild Card",2,r).
identity("Stella Lee, Wild Card",u).
identity("Stella Lee, Wild Card",r).
printed("Stella Lee, Wild Card",supertype(legendary)).
printed("Stella Lee, Wild Card",type(creature)).
printed("Stella Lee, Wild Card",subtype(creature,"Human")).
printed("Stella Lee, Wild Card",subtype(creature,"Rogue")).
printed("Stella Lee, Wild Card",color(u)).
printed("Stella Lee, Wild Card",color(r)).
printed("Stella Lee, Wild Card",ability(("Stella Lee, Wild Card",1))).
ability(("Stella Lee, Wild Card",1),triggered).
printed("Stella Lee, Wild Card",ability(("Stella Lee, Wild Card",2))).
ability(("Stella Lee, Wild Card",2),activated).
tap_cost(("Stella Lee, Wild Card",2)).
targeted(("Stella Lee, Wild Card",2)).

card("Stench of Decay").
legal("Stench of Decay").
mana_value("Stench of Decay",3).
cost_symbol("Stench of Decay",1,b).
cost_symbol("Stench of Decay",2,b).
identity("Stench of Decay",b).
printed("Stench of Decay",type(instant)).
printed("Stench of Decay",color(b)).
printed("Stench of Decay",ability(("Stench of Decay",1))).
ability(("Stench of Decay",1),spell).
lasting(("Stench of Decay",1)).
continuous(("Stench of Decay",1),1,filter(battlefield(everyone),both(non(type(artifact)),type(creature))),always).
change(("Stench of Decay",1),1,boost(-1,-1)).

card("Stench of Evil").
legal("Stench of Evil").
mana_value("Stench of Evil",4).
cost_symbol("Stench of Evil",1,b).
cost_symbol("Stench of Evil",2,b).
identity("Stench of Evil",b).
printed("Stench of Evil",type(sorcery)).
printed("Stench of Evil",color(b)).
printed("Stench of Evil",ability(("Stench of Evil",1))).
ability(("Stench of Evil",1),spell).

card("Stenchskipper").
legal("Stenchskipper").
printed_size("Stenchskipper",6,5).
mana_value("Stenchskipper",4).
cost_symbol("Stenchskipper",1,b).
identity("Stenchskipper",b).
printed("Stenchskipper",type(creature)).
printed("Stenchskipper",subtype(creature,"Elemental")).
printed("Stenchskipper",color(b)).
printed("Stenchskipper",keyword("flying")).
printed("Stenchskipper",ability(("Stenchskipper",1))).
ability(("Stenchskipper",1),triggered).

card("Stenn, Paranoid Partisan").
legal("Stenn, Paranoid Partisan").
printed_size("Stenn, Paranoid Partisan",2,2).
mana_value("Stenn, Paranoid Partisan",2).
cost_symbol("Stenn, Paranoid Partisan",1,w).
cost_symbol("Stenn, Paranoid Partisan",2,u).
identity("Stenn, Paranoid Partisan",w).
identity("Stenn, Paranoid Partisan",u).
printed("Stenn, Paranoid Partisan",supertype(legendary)).
printed("Stenn, Paranoid Partisan",type(creature)).
printed("Stenn, Paranoid Partisan",subtype(creature,"Human")).
printed("Stenn, Paranoid Partisan",subtype(creature,"Wizard")).
printed("Stenn, Paranoid Partisan",color(w)).
printed("Stenn, Paranoid Partisan",color(u)).
choice("Stenn, Paranoid Partisan",type,value("Artifact")).
choice("Stenn, Paranoid Partisan",type,value("Battle")).
choice("Stenn, Paranoid Partisan",type,value("Enchantment")).
choice("Stenn, Paranoid Partisan",type,value("Planeswalker")).
choice("Stenn, Paranoid Partisan",type,value("Conspiracy")).
choice("Stenn, Paranoid Partisan",type,value("Dungeon")).
choice("Stenn, Paranoid Partisan",type,value("Instant")).
choice("Stenn, Paranoid Partisan",type,value("Kindred")).
choice("Stenn, Paranoid Partisan",type,value("Phenomenon")).
choice("Stenn, Paranoid Partisan",type,value("Plane")).
choice("Stenn, Paranoid Partisan",type,value("Scheme")).
choice("Stenn, Paranoid Partisan",type,value("Sorcery")).
choice("Stenn, Paranoid Partisan",type,value("Vanguard")).
printed("Stenn, Paranoid Partisan",ability(("Stenn, Paranoid Partisan",1))).
ability(("Stenn, Paranoid Partisan",1),static).
printed("Stenn, Paranoid Partisan",ability(("Stenn, Paranoid Partisan",2))).
ability(("Stenn, Paranoid Partisan",2),static).
printed("Stenn, Paranoid Partisan",ability(("Stenn, Paranoid Partisan",3))).
ability(("Stenn, Paranoid Partisan",3),activated).

card("Stensia").
printed("Stensia",type(plane)).
printed("Stensia",subtype(plane,"Innistrad")).
printed("Stensia",ability(("Stensia",1))).
ability(("Stensia",1),triggered).
printed("Stensia",ability(("Stensia",2))).
ability(("Stensia",2),triggered).
lasting(("Stensia",2)).
ability(("Stensia",3),activated).
tap_cost(("Stensia",3)).
targeted(("Stensia",3)).
continuous(("Stensia",2),1,filter(battlefield(you),type(creature)),always).
change(("Stensia",2),1,add(ability(("Stensia",3)))).

card("Stensia Banquet").
legal("Stensia Banquet").
mana_value("Stensia Banquet",3).
cost_symbol("Stensia Banquet",1,r).
identity("Stensia Banquet",r).
printed("Stensia Banquet",type(sorcery)).
printed("Stensia Banquet",color(r)).
printed("Stensia Banquet",ability(("Stensia Banquet",1))).
ability(("Stensia Banquet",1),spell).
targeted(("Stensia Banquet",1)).

card("Stensia Bloodhall").
legal("Stensia Bloodhall").
identity("Stensia Bloodhall",b).
identity("Stensia Bloodhall",r).
printed("Stensia Bloodhall",type(land)).
printed("Stensia Bloodhall",ability(("Stensia Bloodhall",1))).
ability(("Stensia Bloodhall",1),activated).
tap_cost(("Stensia Bloodhall",1)).
adds(("Stensia Bloodhall",1),mana(c,1)).
printed("Stensia Bloodhall",ability(("Stensia Bloodhall",2))).
ability(("Stensia Bloodhall",2),activated).
tap_cost(("Stensia Bloodhall",2)).
targeted(("Stensia Bloodhall",2)).

card("Stensia Innkeeper").
legal("Stensia Innkeeper").
printed_size("Stensia Innkeeper",3,3).
mana_value("Stensia Innkeeper",4).
cost_symbol("Stensia Innkeeper",1,r).
identity("Stensia Innkeeper",r).
printed("Stensia Innkeeper",type(creature)).
printed("Stensia Innkeeper",subtype(creature,"Vampire")).
printed("Stensia Innkeeper",color(r)).
printed("Stensia Innkeeper",ability(("Stensia Innkeeper",1))).
ability(("Stensia Innkeeper",1),triggered).
targeted(("Stensia Innkeeper",1)).

card("Stensia Masquerade").
legal("Stensia Masquerade").
mana_value("Stensia Masquerade",3).
cost_symbol("Stensia Masquerade",1,r).
identity("Stensia Masquerade",r).
printed("Stensia Masquerade",type(enchantment)).
printed("Stensia Masquerade",color(r)).
printed("Stensia Masquerade",keyword("madness")).
printed("Stensia Masquerade",ability(("Stensia Masquerade",1))).
ability(("Stensia Masquerade",1),static).
continuous(("Stensia Masquerade",1),1,filter(only(battlefield(you),attacking),type(creature)),always).
change(("Stensia Masquerade",1),1,add(keyword("first strike"))).
printed("Stensia Masquerade",ability(("Stensia Masquerade",2))).
ability(("Stensia Masquerade",2),triggered).

card("Stensia Uprising").
legal("Stensia Uprising").
mana_value("Stensia Uprising",4).
cost_symbol("Stensia Uprising",1,r).
cost_symbol("Stensia Uprising",2,r).
identity("Stensia Uprising",r).
printed("Stensia Uprising",type(enchantment)).
printed("Stensia Uprising",color(r)).
printed("Stensia Uprising",ability(("Stensia Uprising",1))).
ability(("Stensia Uprising",1),triggered).

card("Stensian Sanguinist").
printed_size("Stensian Sanguinist",2,2).
mana_value("Stensian Sanguinist",2).
cost_symbol("Stensian Sanguinist",1,b).
identity("Stensian Sanguinist",b).
printed("Stensian Sanguinist",type(creature)).
printed("Stensian Sanguinist",subtype(creature,"Vampire")).
printed("Stensian Sanguinist",subtype(creature,"Cleric")).
printed("Stensian Sanguinist",color(b)).
printed("Stensian Sanguinist",ability(("Stensian Sanguinist",1))).
ability(("Stensian Sanguinist",1),triggered).
targeted(("Stensian Sanguinist",1)).
lasting(("Stensian Sanguinist",1)).
unmodelled(("Stensian Sanguinist",1),keyword("deathtouch"),filter(target,anything)).
face_of("Stensian Sanguinist","Stensian Sanguinist // Exsanguinate",1).

card("Step Between Worlds").
legal("Step Between Worlds").
mana_value("Step Between Worlds",5).
cost_symbol("Step Between Worlds",1,u).
cost_symbol("Step Between Worlds",2,u).
identity("Step Between Worlds",u).
printed("Step Between Worlds",type(sorcery)).
printed("Step Between Worlds",color(u)).
printed("Step Between Worlds",keyword("plot")).
printed("Step Between Worlds",ability(("Step Between Worlds",1))).
ability(("Step Between Worlds",1),spell).

card("Step Right Up").
legal("Step Right Up").
mana_value("Step Right Up",4).
cost_symbol("Step Right Up",1,b).
identity("Step Right Up",b).
printed("Step Right Up",type(sorcery)).
printed("Step Right Up",color(b)).
printed("Step Right Up",ability(("Step Right Up",1))).
ability(("Step Right Up",1),spell).

card("Step Through").
legal("Step Through").
mana_value("Step Through",5).
cost_symbol("Step Through",1,u).
cost_symbol("Step Through",2,u).
identity("Step Through",u).
printed("Step Through",type(sorcery)).
printed("Step Through",color(u)).
printed("Step Through",keyword("wizardcycling")).
printed("Step Through",ability(("Step Through",1))).
ability(("Step Through",1),spell).
targeted(("Step Through",1)).
printed("Step Through",ability(("Step Through",2))).
ability(("Step Through",2),activated).

card("Steppe Glider").
legal("Steppe Glider").
printed_size("Steppe Glider",2,4).
mana_value("Steppe Glider",5).
cost_symbol("Steppe Glider",1,w).
identity("Steppe Glider",w).
printed("Steppe Glider",type(creature)).
printed("Steppe Glider",subtype(creature,"Elemental")).
printed("Steppe Glider",color(w)).
printed("Steppe Glider",keyword("flying")).
printed("Steppe Glider",keyword("vigilance")).
printed("Steppe Glider",ability(("Steppe Glider",1))).
ability(("Steppe Glider",1),activated).
targeted(("Steppe Glider",1)).
lasting(("Steppe Glider",1)).
continuous(("Steppe Glider",1),1,filter(target,anything),always).
change(("Steppe Glider",1),1,add(keyword("flying"))).
change(("Steppe Glider",1),1,add(keyword("vigilance"))).

card("Steppe Lynx").
legal("Steppe Lynx").
printed_size("Steppe Lynx",0,1).
mana_value("Steppe Lynx",1).
cost_symbol("Steppe Lynx",1,w).
identity("Steppe Lynx",w).
printed("Steppe Lynx",type(creature)).
printed("Steppe Lynx",subtype(creature,"Cat")).
printed("Steppe Lynx",color(w)).
printed("Steppe Lynx",ability(("Steppe Lynx",1))).
ability(("Steppe Lynx",1),triggered).
lasting(("Steppe Lynx",1)).
on_source(("Steppe Lynx",1)).
continuous(("Steppe Lynx",1),1,filter(target,anything),always).
change(("Steppe Lynx",1),1,boost(2,2)).

card("Sterling Grove").
legal("Sterling Grove").
mana_value("Sterling Grove",2).
cost_symbol("Sterling Grove",1,g).
cost_symbol("Sterling Grove",2,w).
identity("Sterling Grove",w).
identity("Sterling Grove",g).
printed("Sterling Grove",type(enchantment)).
printed("Sterling Grove",color(w)).
printed("Sterling Grove",color(g)).
printed("Sterling Grove",ability(("Sterling Grove",1))).
ability(("Sterling Grove",1),static).
continuous(("Sterling Grove",1),1,filter(except(battlefield(you),self),type(enchantment)),always).
change(("Sterling Grove",1),1,add(keyword("shroud"))).
printed("Sterling Grove",ability(("Sterling Grove",2))).
ability(("Sterling Grove",2),activated).

card("Sterling Hound").
legal("Sterling Hound").
printed_size("Sterling Hound",3,2).
mana_value("Sterling Hound",3).
printed("Sterling Hound",type(artifact)).
printed("Sterling Hound",type(creature)).
printed("Sterling Hound",subtype(creature,"Dog")).
printed("Sterling Hound",ability(("Sterling Hound",1))).
ability(("Sterling Hound",1),triggered).

card("Sterling Keykeeper").
legal("Sterling Keykeeper").
printed_size("Sterling Keykeeper",2,2).
mana_value("Sterling Keykeeper",2).
cost_symbol("Sterling Keykeeper",1,w).
identity("Sterling Keykeeper",w).
printed("Sterling Keykeeper",type(creature)).
printed("Sterling Keykeeper",subtype(creature,"Human")).
printed("Sterling Keykeeper",subtype(creature,"Mercenary")).
printed("Sterling Keykeeper",color(w)).
printed("Sterling Keykeeper",ability(("Sterling Keykeeper",1))).
ability(("Sterling Keykeeper",1),activated).
tap_cost(("Sterling Keykeeper",1)).
targeted(("Sterling Keykeeper",1)).

card("Sterling Supplier").
legal("Sterling Supplier").
printed_size("Sterling Supplier",3,4).
mana_value("Sterling Supplier",5).
cost_symbol("Sterling Supplier",1,w).
identity("Sterling Supplier",w).
printed("Sterling Supplier",type(creature)).
printed("Sterling Supplier",subtype(creature,"Bird")).
printed("Sterling Supplier",subtype(creature,"Soldier")).
printed("Sterling Supplier",color(w)).
printed("Sterling Supplier",keyword("flying")).
printed("Sterling Supplier",ability(("Sterling Supplier",1))).
ability(("Sterling Supplier",1),triggered).
targeted(("Sterling Supplier",1)).

card("Stern Constable").
legal("Stern Constable").
printed_size("Stern Constable",1,1).
mana_value("Stern Constable",1).
cost_symbol("Stern Constable",1,w).
identity("Stern Constable",w).
printed("Stern Constable",type(creature)).
printed("Stern Constable",subtype(creature,"Human")).
printed("Stern Constable",subtype(creature,"Soldier")).
printed("Stern Constable",color(w)).
printed("Stern Constable",ability(("Stern Constable",1))).
ability(("Stern Constable",1),activated).
tap_cost(("Stern Constable",1)).
targeted(("Stern Constable",1)).

card("Stern Dismissal").
legal("Stern Dismissal").
mana_value("Stern Dismissal",1).
cost_symbol("Stern Dismissal",1,u).
identity("Stern Dismissal",u).
printed("Stern Dismissal",type(instant)).
printed("Stern Dismissal",color(u)).
printed("Stern Dismissal",ability(("Stern Dismissal",1))).
ability(("Stern Dismissal",1),spell).
targeted(("Stern Dismissal",1)).

card("Stern Judge").
legal("Stern Judge").
printed_size("Stern Judge",2,2).
mana_value("Stern Judge",3).
cost_symbol("Stern Judge",1,w).
identity("Stern Judge",w).
printed("Stern Judge",type(creature)).
printed("Stern Judge",subtype(creature,"Human")).
printed("Stern Judge",subtype(creature,"Cleric")).
printed("Stern Judge",color(w)).
printed("Stern Judge",ability(("Stern Judge",1))).
ability(("Stern Judge",1),activated).
tap_cost(("Stern Judge",1)).

card("Stern Lesson").
legal("Stern Lesson").
mana_value("Stern Lesson",3).
cost_symbol("Stern Lesson",1,u).
identity("Stern Lesson",u).
printed("Stern Lesson",type(instant)).
printed("Stern Lesson",color(u)).
printed("Stern Lesson",ability(("Stern Lesson",1))).
ability(("Stern Lesson",1),spell).

card("Stern Marshal").
legal("Stern Marshal").
printed_size("Stern Marshal",2,2).
mana_value("Stern Marshal",3).
cost_symbol("Stern Marshal",1,w).
identity("Stern Marshal",w).
printed("Stern Marshal",type(creature)).
printed("Stern Marshal",subtype(creature,"Human")).
printed("Stern Marshal",subtype(creature,"Soldier")).
printed("Stern Marshal",color(w)).
printed("Stern Marshal",ability(("Stern Marshal",1))).
ability(("Stern Marshal",1),activated).
tap_cost(("Stern Marshal",1)).
targeted(("Stern Marshal",1)).
lasting(("Stern Marshal",1)).
continuous(("Stern Marshal",1),1,filter(target,anything),always).
change(("Stern Marshal",1),1,boost(2,2)).

card("Stern Mentor").
legal("Stern Mentor").
printed_size("Stern Mentor",2,2).
mana_value("Stern Mentor",4).
cost_symbol("Stern Mentor",1,u).
identity("Stern Mentor",u).
printed("Stern Mentor",type(creature)).
printed("Stern Mentor",subtype(creature,"Human")).
printed("Stern Mentor",subtype(creature,"Wizard")).
printed("Stern Mentor",color(u)).
printed("Stern Mentor",keyword("soulbond")).
printed("Stern Mentor",ability(("Stern Mentor",1))).
ability(("Stern Mentor",1),static).
unmodelled(("Stern Mentor",1),nonmana_abilities,filter(battlefield(everyone),anything)).

card("Stern Proctor").
legal("Stern Proctor").
printed_size("Stern Proctor",1,2).
mana_value("Stern Proctor",2).
cost_symbol("Stern Proctor",1,u).
cost_symbol("Stern Proctor",2,u).
identity("Stern Proctor",u).
printed("Stern Proctor",type(creature)).
printed("Stern Proctor",subtype(creature,"Human")).
printed("Stern Proctor",subtype(creature,"Wizard")).
printed("Stern Proctor",color(u)).
printed("Stern Proctor",ability(("Stern Proctor",1))).
ability(("Stern Proctor",1),triggered).
targeted(("Stern Proctor",1)).

card("Stern Scolding").
legal("Stern Scolding").
mana_value("Stern Scolding",1).
cost_symbol("Stern Scolding",1,u).
identity("Stern Scolding",u).
printed("Stern Scolding",type(instant)).
printed("Stern Scolding",color(u)).
printed("Stern Scolding",ability(("Stern Scolding",1))).
ability(("Stern Scolding",1),spell).
targeted(("Stern Scolding",1)).

card("Stet, Draconic Proofreader").
printed_size("Stet, Draconic Proofreader",4,4).
mana_value("Stet, Draconic Proofreader",6).
cost_symbol("Stet, Draconic Proofreader",1,r).
cost_symbol("Stet, Draconic Proofreader",2,r).
identity("Stet, Draconic Proofreader",w).
identity("Stet, Draconic Proofreader",r).
printed("Stet, Draconic Proofreader",supertype(legendary)).
printed("Stet, Draconic Proofreader",type(creature)).
printed("Stet, Draconic Proofreader",subtype(creature,"Dragon")).
printed("Stet, Draconic Proofreader",subtype(creature,"Bureaucrat")).
printed("Stet, Draconic Proofreader",color(r)).
printed("Stet, Draconic Proofreader",keyword("flying")).
printed("Stet, Draconic Proofreader",ability(("Stet, Draconic Proofreader",1))).
ability(("Stet, Draconic Proofreader",1),triggered).
printed("Stet, Draconic Proofreader",ability(("Stet, Draconic Proofreader",2))).
ability(("Stet, Draconic Proofreader",2),activated).
targeted(("Stet, Draconic Proofreader",2)).

card("Stew the Coneys").
legal("Stew the Coneys").
mana_value("Stew the Coneys",3).
cost_symbol("Stew the Coneys",1,g).
identity("Stew the Coneys",g).
printed("Stew the Coneys",type(instant)).
printed("Stew the Coneys",color(g)).
printed("Stew the Coneys",ability(("Stew the Coneys",1))).
ability(("Stew the Coneys",1),spell).
targeted(("Stew the Coneys",1)).

card("Steward of Solidarity").
legal("Steward of Solidarity").
printed_size("Steward of Solidarity",2,2).
mana_value("Steward of Solidarity",2).
cost_symbol("Steward of Solidarity",1,w).
identity("Steward of Solidarity",w).
printed("Steward of Solidarity",type(creature)).
printed("Steward of Solidarity",subtype(creature,"Human")).
printed("Steward of Solidarity",subtype(creature,"Warrior")).
printed("Steward of Solidarity",color(w)).
printed("Steward of Solidarity",ability(("Steward of Solidarity",1))).
ability(("Steward of Solidarity",1),activated).
tap_cost(("Steward of Solidarity",1)).

card("Steward of the Harvest").
legal("Steward of the Harvest").
printed_size("Steward of the Harvest",3,3).
mana_value("Steward of the Harvest",4).
cost_symbol("Steward of the Harvest",1,g).
identity("Steward of the Harvest",g).
printed("Steward of the Harvest",type(creature)).
printed("Steward of the Harvest",subtype(creature,"Human")).
printed("Steward of the Harvest",subtype(creature,"Druid")).
printed("Steward of the Harvest",color(g)).
printed("Steward of the Harvest",ability(("Steward of the Harvest",1))).
ability(("Steward of the Harvest",1),triggered).
targeted(("Steward of the Harvest",1)).
printed("Steward of the Harvest",ability(("Steward of the Harvest",2))).
ability(("Steward of the Harvest",2),static).
continuous(("Steward of the Harvest",2),1,filter(battlefield(you),type(creature)),always).
change(("Steward of the Harvest",2),1,borrow(filter(exiled_with,type(land)),activated)).

card("Steward of Valeron").
legal("Steward of Valeron").
printed_size("Steward of Valeron",2,2).
mana_value("Steward of Valeron",2).
cost_symbol("Steward of Valeron",1,g).
cost_symbol("Steward of Valeron",2,w).
identity("Steward of Valeron",w).
identity("Steward of Valeron",g).
printed("Steward of Valeron",type(creature)).
printed("Steward of Valeron",subtype(creature,"Human")).
printed("Steward of Valeron",subtype(creature,"Druid")).
printed("Steward of Valeron",subtype(creature,"Knight")).
printed("Steward of Valeron",color(w)).
printed("Steward of Valeron",color(g)).
printed("Steward of Valeron",keyword("vigilance")).
printed("Steward of Valeron",ability(("Steward of Valeron",1))).
ability(("Steward of Valeron",1),activated).
tap_cost(("Steward of Valeron",1)).
adds(("Steward of Valeron",1),mana(g,1)).

card("Stick, Fearless Mentor").
printed_size("Stick, Fearless Mentor",2,1).
mana_value("Stick, Fearless Mentor",2).
cost_symbol("Stick, Fearless Mentor",1,r).
identity("Stick, Fearless Mentor",r).
printed("Stick, Fearless Mentor",supertype(legendary)).
printed("Stick, Fearless Mentor",type(creature)).
printed("Stick, Fearless Mentor",subtype(creature,"Human")).
printed("Stick, Fearless Mentor",subtype(creature,"Monk")).
printed("Stick, Fearless Mentor",subtype(creature,"Hero")).
printed("Stick, Fearless Mentor",color(r)).
printed("Stick, Fearless Mentor",keyword("first strike")).
printed("Stick, Fearless Mentor",ability(("Stick, Fearless Mentor",1))).
ability(("Stick, Fearless Mentor",1),triggered).

card("Stick Together").
legal("Stick Together").
mana_value("Stick Together",5).
cost_symbol("Stick Together",1,w).
cost_symbol("Stick Together",2,w).
identity("Stick Together",w).
printed("Stick Together",type(sorcery)).
printed("Stick Together",color(w)).
printed("Stick Together",ability(("Stick Together",1))).
ability(("Stick Together",1),spell).

card("Sticker sheet").

card("Sticky Fingers").
legal("Sticky Fingers").
mana_value("Sticky Fingers",1).
cost_symbol("Sticky Fingers",1,r).
identity("Sticky Fingers",r).
printed("Sticky Fingers",type(enchantment)).
printed("Sticky Fingers",subtype(enchantment,"Aura")).
printed("Sticky Fingers",color(r)).
printed("Sticky Fingers",keyword("enchant")).
printed("Sticky Fingers",ability(("Sticky Fingers",1))).
ability(("Sticky Fingers",1),static).
printed("Sticky Fingers",ability(("Sticky Fingers",2))).
ability(("Sticky Fingers",2),static).
ability(("Sticky Fingers",4),triggered).
continuous(("Sticky Fingers",2),1,filter(attached,anything),always).
change(("Sticky Fingers",2),1,add(keyword("menace"))).
change(("Sticky Fingers",2),1,add(ability(("Sticky Fingers",4)))).
printed("Sticky Fingers",ability(("Sticky Fingers",3))).
ability(("Sticky Fingers",3),triggered).

card("Sticky Kavu Daredevil").
printed("Sticky Kavu Daredevil",ability(("Sticky Kavu Daredevil",1))).
ability(("Sticky Kavu Daredevil",1),triggered).
targeted(("Sticky Kavu Daredevil",1)).
printed("Sticky Kavu Daredevil",ability(("Sticky Kavu Daredevil",2))).
ability(("Sticky Kavu Daredevil",2),triggered).
lasting(("Sticky Kavu Daredevil",2)).
continuous(("Sticky Kavu Daredevil",2),1,filter(battlefield(you),type(creature)),always).
change(("Sticky Kavu Daredevil",2),1,boost(1,1)).
printed("Sticky Kavu Daredevil",ability(("Sticky Kavu Daredevil",3))).
ability(("Sticky Kavu Daredevil",3),static).
unmodelled(("Sticky Kavu Daredevil",3),size,filter(battlefield(everyone),anything)).
printed("Sticky Kavu Daredevil",ability(("Sticky Kavu Daredevil",4))).
ability(("Sticky Kavu Daredevil",4),static).
unmodelled(("Sticky Kavu Daredevil",4),size,filter(battlefield(everyone),anything)).

card("Stickytongue Sentinel").
legal("Stickytongue Sentinel").
printed_size("Stickytongue Sentinel",3,3).
mana_value("Stickytongue Sentinel",3).
cost_symbol("Stickytongue Sentinel",1,g).
identity("Stickytongue Sentinel",g).
printed("Stickytongue Sentinel",type(creature)).
printed("Stickytongue Sentinel",subtype(creature,"Frog")).
printed("Stickytongue Sentinel",subtype(creature,"Warrior")).
printed("Stickytongue Sentinel",color(g)).
printed("Stickytongue Sentinel",keyword("reach")).
printed("Stickytongue Sentinel",ability(("Stickytongue Sentinel",1))).
ability(("Stickytongue Sentinel",1),triggered).
targeted(("Stickytongue Sentinel",1)).

card("Stifle").
legal("Stifle").
mana_value("Stifle",1).
cost_symbol("Stifle",1,u).
identity("Stifle",u).
printed("Stifle",type(instant)).
printed("Stifle",color(u)).
printed("Stifle",ability(("Stifle",1))).
ability(("Stifle",1),spell).
targeted(("Stifle",1)).

card("Stigma Lasher").
legal("Stigma Lasher").
printed_size("Stigma Lasher",2,2).
mana_value("Stigma Lasher",2).
cost_symbol("Stigma Lasher",1,r).
cost_symbol("Stigma Lasher",2,r).
identity("Stigma Lasher",r).
printed("Stigma Lasher",type(creature)).
printed("Stigma Lasher",subtype(creature,"Elemental")).
printed("Stigma Lasher",subtype(creature,"Shaman")).
printed("Stigma Lasher",color(r)).
printed("Stigma Lasher",keyword("wither")).
printed("Stigma Lasher",ability(("Stigma Lasher",1))).
ability(("Stigma Lasher",1),triggered).

card("Stika, Playtestress").
printed_size("Stika, Playtestress",2,3).
mana_value("Stika, Playtestress",3).
cost_symbol("Stika, Playtestress",1,w).
identity("Stika, Playtestress",w).
printed("Stika, Playtestress",supertype(legendary)).
printed("Stika, Playtestress",type(creature)).
printed("Stika, Playtestress",subtype(creature,"Human")).
printed("Stika, Playtestress",subtype(creature,"Druid")).
printed("Stika, Playtestress",color(w)).
printed("Stika, Playtestress",ability(("Stika, Playtestress",1))).
ability(("Stika, Playtestress",1),triggered).

card("Still Life").
legal("Still Life").
mana_value("Still Life",3).
cost_symbol("Still Life",1,g).
cost_symbol("Still Life",2,g).
identity("Still Life",g).
printed("Still Life",type(enchantment)).
printed("Still Life",color(g)).
printed("Still Life",ability(("Still Life",1))).
ability(("Still Life",1),activated).
lasting(("Still Life",1)).
on_source(("Still Life",1)).
continuous(("Still Life",1),1,filter(target,anything),always).
change(("Still Life",1),1,add(subtype(creature,"Centaur"))).
change(("Still Life",1),1,add(type(creature))).
change(("Still Life",1),1,set_size(4,3)).

card("Stillmoon Cavalier").
legal("Stillmoon Cavalier").
printed_size("Stillmoon Cavalier",2,1).
mana_value("Stillmoon Cavalier",3).
cost_symbol("Stillmoon Cavalier",1,w).
cost_symbol("Stillmoon Cavalier",1,b).
cost_symbol("Stillmoon Cavalier",2,w).
cost_symbol("Stillmoon Cavalier",2,b).
identity("Stillmoon Cavalier",w).
identity("Stillmoon Cavalier",b).
printed("Stillmoon Cavalier",type(creature)).
printed("Stillmoon Cavalier",subtype(creature,"Zombie")).
printed("Stillmoon Cavalier",subtype(creature,"Knight")).
printed("Stillmoon Cavalier",color(w)).
printed("Stillmoon Cavalier",color(b)).
printed("Stillmoon Cavalier",keyword("protection from white")).
printed("Stillmoon Cavalier",keyword("protection from black")).
printed("Stillmoon Cavalier",ability(("Stillmoon Cavalier",1))).
ability(("Stillmoon Cavalier",1),activated).
lasting(("Stillmoon Cavalier",1)).
on_source(("Stillmoon Cavalier",1)).
continuous(("Stillmoon Cavalier",1),1,filter(target,anything),always).
change(("Stillmoon Cavalier",1),1,add(keyword("flying"))).
printed("Stillmoon Cavalier",ability(("Stillmoon Cavalier",2))).
ability(("Stillmoon Cavalier",2),activated).
lasting(("Stillmoon Cavalier",2)).
on_source(("Stillmoon Cavalier",2)).
continuous(("Stillmoon Cavalier",2),1,filter(target,anything),always).
change(("Stillmoon Cavalier",2),1,add(keyword("first strike"))).
printed("Stillmoon Cavalier",ability(("Stillmoon Cavalier",3))).
ability(("Stillmoon Cavalier",3),activated).
lasting(("Stillmoon Cavalier",3)).
on_source(("Stillmoon Cavalier",3)).
continuous(("Stillmoon Cavalier",3),1,filter(target,anything),always).
change(("Stillmoon Cavalier",3),1,boost(1,0)).

card("Stillness in Motion").
legal("Stillness in Motion").
mana_value("Stillness in Motion",2).
cost_symbol("Stillness in Motion",1,u).
identity("Stillness in Motion",u).
printed("Stillness in Motion",type(enchantment)).
printed("Stillness in Motion",color(u)).
printed("Stillness in Motion",ability(("Stillness in Motion",1))).
ability(("Stillness in Motion",1),triggered).

card("Stilt-Man, Towering Terror").
printed_size("Stilt-Man, Towering Terror",4,2).
mana_value("Stilt-Man, Towering Terror",3).
cost_symbol("Stilt-Man, Towering Terror",1,r).
identity("Stilt-Man, Towering Terror",r).
printed("Stilt-Man, Towering Terror",supertype(legendary)).
printed("Stilt-Man, Towering Terror",type(creature)).
printed("Stilt-Man, Towering Terror",subtype(creature,"Human")).
printed("Stilt-Man, Towering Terror",subtype(creature,"Rogue")).
printed("Stilt-Man, Towering Terror",subtype(creature,"Villain")).
printed("Stilt-Man, Towering Terror",color(r)).
printed("Stilt-Man, Towering Terror",keyword("reach")).
printed("Stilt-Man, Towering Terror",ability(("Stilt-Man, Towering Terror",1))).
ability(("Stilt-Man, Towering Terror",1),triggered).
targeted(("Stilt-Man, Towering Terror",1)).
lasting(("Stilt-Man, Towering Terror",1)).
ability(("Stilt-Man, Towering Terror",2),static).
continuous(("Stilt-Man, Towering Terror",1),1,filter(target,anything),always).
change(("Stilt-Man, Towering Terror",1),1,take_control).
change(("Stilt-Man, Towering Terror",1),1,add(ability(("Stilt-Man, Towering Terror",2)))).

card("Stiltstrider").
legal("Stiltstrider").
printed_size("Stiltstrider",5,4).
mana_value("Stiltstrider",5).
cost_symbol("Stiltstrider",1,g).
cost_symbol("Stiltstrider",2,g).
identity("Stiltstrider",g).
printed("Stiltstrider",type(creature)).
printed("Stiltstrider",subtype(creature,"Rhino")).
printed("Stiltstrider",subtype(creature,"Performer")).
printed("Stiltstrider",color(g)).
printed("Stiltstrider",keyword("reach")).
printed("Stiltstrider",ability(("Stiltstrider",1))).
ability(("Stiltstrider",1),triggered).

card("Stiltzkin, Moogle Merchant").
legal("Stiltzkin, Moogle Merchant").
printed_size("Stiltzkin, Moogle Merchant",1,2).
mana_value("Stiltzkin, Moogle Merchant",1).
cost_symbol("Stiltzkin, Moogle Merchant",1,w).
identity("Stiltzkin, Moogle Merchant",w).
printed("Stiltzkin, Moogle Merchant",supertype(legendary)).
printed("Stiltzkin, Moogle Merchant",type(creature)).
printed("Stiltzkin, Moogle Merchant",subtype(creature,"Moogle")).
printed("Stiltzkin, Moogle Merchant",color(w)).
printed("Stiltzkin, Moogle Merchant",keyword("lifelink")).
printed("Stiltzkin, Moogle Merchant",ability(("Stiltzkin, Moogle Merchant",1))).
ability(("Stiltzkin, Moogle Merchant",1),activated).
tap_cost(("Stiltzkin, Moogle Merchant",1)).
targeted(("Stiltzkin, Moogle Merchant",1)).
lasting(("Stiltzkin, Moogle Merchant",1)).
unmodelled(("Stiltzkin, Moogle Merchant",1),control,filter(battlefield(everyone),anything)).

card("Stimulus Package").
legal("Stimulus Package").
mana_value("Stimulus Package",4).
cost_symbol("Stimulus Package",1,r).
cost_symbol("Stimulus Package",2,g).
identity("Stimulus Package",r).
identity("Stimulus Package",g).
printed("Stimulus Package",type(enchantment)).
printed("Stimulus Package",color(r)).
printed("Stimulus Package",color(g)).
printed("Stimulus Package",ability(("Stimulus Package",1))).
ability(("Stimulus Package",1),triggered).
printed("Stimulus Package",ability(("Stimulus Package",2))).
ability(("Stimulus Package",2),activated).

card("Sting-Slinger").
printed_size("Sting-Slinger",3,3).
mana_value("Sting-Slinger",3).
cost_symbol("Sting-Slinger",1,r).
identity("Sting-Slinger",r).
printed("Sting-Slinger",type(creature)).
printed("Sting-Slinger",subtype(creature,"Goblin")).
printed("Sting-Slinger",subtype(creature,"Warrior")).
printed("Sting-Slinger",color(r)).
printed("Sting-Slinger",ability(("Sting-Slinger",1))).
ability(("Sting-Slinger",1),activated).
tap_cost(("Sting-Slinger",1)).

card("Sting, the Glinting Dagger").
legal("Sting, the Glinting Dagger").
mana_value("Sting, the Glinting Dagger",2).
printed("Sting, the Glinting Dagger",supertype(legendary)).
printed("Sting, the Glinting Dagger",type(artifact)).
printed("Sting, the Glinting Dagger",subtype(artifact,"Equipment")).
printed("Sting, the Glinting Dagger",keyword("equip")).
printed("Sting, the Glinting Dagger",ability(("Sting, the Glinting Dagger",1))).
ability(("Sting, the Glinting Dagger",1),static).
continuous(("Sting, the Glinting Dagger",1),1,filter(attached,anything),always).
change(("Sting, the Glinting Dagger",1),1,boost(1,1)).
change(("Sting, the Glinting Dagger",1),1,add(keyword("haste"))).
printed("Sting, the Glinting Dagger",ability(("Sting, the Glinting Dagger",2))).
ability(("Sting, the Glinting Dagger",2),triggered).
printed("Sting, the Glinting Dagger",ability(("Sting, the Glinting Dagger",3))).
ability(("Sting, the Glinting Dagger",3),static).
unmodelled(("Sting, the Glinting Dagger",3),keyword("first strike"),filter(attached,anything)).
printed("Sting, the Glinting Dagger",ability(("Sting, the Glinting Dagger",4))).
ability(("Sting, the Glinting Dagger",4),activated).
targeted(("Sting, the Glinting Dagger",4)).

card("Stingblade Assassin").
legal("Stingblade Assassin").
printed_size("Stingblade Assassin",3,1).
mana_value("Stingblade Assassin",4).
cost_symbol("Stingblade Assassin",1,b).
identity("Stingblade Assassin",b).
printed("Stingblade Assassin",type(creature)).
printed("Stingblade Assassin",subtype(creature,"Faerie")).
printed("Stingblade Assassin",subtype(creature,"Assassin")).
printed("Stingblade Assassin",color(b)).
printed("Stingblade Assassin",keyword("flash")).
printed("Stingblade Assassin",keyword("flying")).
printed("Stingblade Assassin",ability(("Stingblade Assassin",1))).
ability(("Stingblade Assassin",1),triggered).
targeted(("Stingblade Assassin",1)).

card("Stingcaster Mage").
printed_size("Stingcaster Mage",2,1).
mana_value("Stingcaster Mage",2).
cost_symbol("Stingcaster Mage",1,r).
identity("Stingcaster Mage",r).
printed("Stingcaster Mage",type(creature)).
printed("Stingcaster Mage",subtype(creature,"Human")).
printed("Stingcaster Mage",subtype(creature,"Wizard")).
printed("Stingcaster Mage",color(r)).
printed("Stingcaster Mage",keyword("haste")).
printed("Stingcaster Mage",ability(("Stingcaster Mage",1))).
ability(("Stingcaster Mage",1),triggered).
targeted(("Stingcaster Mage",1)).
lasting(("Stingcaster Mage",1)).
continuous(("Stingcaster Mage",1),1,filter(target,anything),always).
change(("Stingcaster Mage",1),1,add(keyword("flashback"))).

card("Stingerback Terror").
legal("Stingerback Terror").
printed_size("Stingerback Terror",7,7).
mana_value("Stingerback Terror",4).
cost_symbol("Stingerback Terror",1,r).
cost_symbol("Stingerback Terror",2,r).
identity("Stingerback Terror",r).
printed("Stingerback Terror",type(creature)).
printed("Stingerback Terror",subtype(creature,"Scorpion")).
printed("Stingerback Terror",subtype(creature,"Dragon")).
printed("Stingerback Terror",color(r)).
printed("Stingerback Terror",keyword("flying")).
printed("Stingerback Terror",keyword("trample")).
printed("Stingerback Terror",keyword("plot")).
printed("Stingerback Terror",ability(("Stingerback Terror",1))).
ability(("Stingerback Terror",1),static).
continuous(("Stingerback Terror",1),1,filter(self,anything),always).
change(("Stingerback Terror",1),1,boost(product(-1,count(filter(hand(you),anything))),product(-1,count(filter(hand(you),anything))))).

card("Stingerfling Spider").
legal("Stingerfling Spider").
printed_size("Stingerfling Spider",2,5).
mana_value("Stingerfling Spider",5).
cost_symbol("Stingerfling Spider",1,g).
identity("Stingerfling Spider",g).
printed("Stingerfling Spider",type(creature)).
printed("Stingerfling Spider",subtype(creature,"Spider")).
printed("Stingerfling Spider",color(g)).
printed("Stingerfling Spider",keyword("reach")).
printed("Stingerfling Spider",ability(("Stingerfling Spider",1))).
ability(("Stingerfling Spider",1),triggered).
targeted(("Stingerfling Spider",1)).

card("Stinging Barrier").
legal("Stinging Barrier").
printed_size("Stinging Barrier",0,4).
mana_value("Stinging Barrier",4).
cost_symbol("Stinging Barrier",1,u).
cost_symbol("Stinging Barrier",2,u).
identity("Stinging Barrier",u).
printed("Stinging Barrier",type(creature)).
printed("Stinging Barrier",subtype(creature,"Wall")).
printed("Stinging Barrier",color(u)).
printed("Stinging Barrier",keyword("defender")).
printed("Stinging Barrier",ability(("Stinging Barrier",1))).
ability(("Stinging Barrier",1),activated).
tap_cost(("Stinging Barrier",1)).
targeted(("Stinging Barrier",1)).

card("Stinging Cave Crawler").
legal("Stinging Cave Crawler").
printed_size("Stinging Cave Crawler",1,3).
mana_value("Stinging Cave Crawler",3).
cost_symbol("Stinging Cave Crawler",1,b).
identity("Stinging Cave Crawler",b).
printed("Stinging Cave Crawler",type(creature)).
printed("Stinging Cave Crawler",subtype(creature,"Insect")).
printed("Stinging Cave Crawler",subtype(creature,"Horror")).
printed("Stinging Cave Crawler",color(b)).
printed("Stinging Cave Crawler",keyword("deathtouch")).
printed("Stinging Cave Crawler",ability(("Stinging Cave Crawler",1))).
ability(("Stinging Cave Crawler",1),triggered).

card("Stinging Hivemaster").
legal("Stinging Hivemaster").
printed_size("Stinging Hivemaster",3,2).
mana_value("Stinging Hivemaster",3).
cost_symbol("Stinging Hivemaster",1,b).
identity("Stinging Hivemaster",b).
printed("Stinging Hivemaster",type(creature)).
printed("Stinging Hivemaster",subtype(creature,"Phyrexian")).
printed("Stinging Hivemaster",subtype(creature,"Warlock")).
printed("Stinging Hivemaster",color(b)).
printed("Stinging Hivemaster",keyword("toxic")).
printed("Stinging Hivemaster",ability(("Stinging Hivemaster",1))).
ability(("Stinging Hivemaster",1),triggered).

card("Stinging Licid").
legal("Stinging Licid").
printed_size("Stinging Licid",1,1).
mana_value("Stinging Licid",2).
cost_symbol("Stinging Licid",1,u).
identity("Stinging Licid",u).
printed("Stinging Licid",type(creature)).
printed("Stinging Licid",subtype(creature,"Licid")).
printed("Stinging Licid",color(u)).
printed("Stinging Licid",ability(("Stinging Licid",1))).
ability(("Stinging Licid",1),activated).
tap_cost(("Stinging Licid",1)).
targeted(("Stinging Licid",1)).
lasting(("Stinging Licid",1)).
on_source(("Stinging Licid",1)).
unmodelled(("Stinging Licid",1),abilities,filter(target,anything)).
unmodelled(("Stinging Licid",1),subtypes(enchantment),filter(target,anything)).
unmodelled(("Stinging Licid",1),types,filter(target,anything)).
unmodelled(("Stinging Licid",1),nonmana_abilities,filter(target,anything)).
unmodelled(("Stinging Licid",1),keyword("enchant"),filter(target,anything)).
printed("Stinging Licid",ability(("Stinging Licid",2))).
ability(("Stinging Licid",2),triggered).

card("Stinging Lionfish").
legal("Stinging Lionfish").
printed_size("Stinging Lionfish",2,1).
mana_value("Stinging Lionfish",2).
cost_symbol("Stinging Lionfish",1,u).
identity("Stinging Lionfish",u).
printed("Stinging Lionfish",type(enchantment)).
printed("Stinging Lionfish",type(creature)).
printed("Stinging Lionfish",subtype(creature,"Fish")).
printed("Stinging Lionfish",color(u)).
printed("Stinging Lionfish",ability(("Stinging Lionfish",1))).
ability(("Stinging Lionfish",1),triggered).
targeted(("Stinging Lionfish",1)).

card("Stinging Scorpion").
printed_size("Stinging Scorpion",3,2).
mana_value("Stinging Scorpion",5).
cost_symbol("Stinging Scorpion",1,b).
identity("Stinging Scorpion",b).
printed("Stinging Scorpion",type(creature)).
printed("Stinging Scorpion",subtype(creature,"Scorpion")).
printed("Stinging Scorpion",color(b)).
printed("Stinging Scorpion",ability(("Stinging Scorpion",1))).
ability(("Stinging Scorpion",1),triggered).
targeted(("Stinging Scorpion",1)).
lasting(("Stinging Scorpion",1)).
continuous(("Stinging Scorpion",1),1,filter(target,anything),always).
change(("Stinging Scorpion",1),1,boost(-1,-1)).

card("Stinging Shot").
legal("Stinging Shot").
mana_value("Stinging Shot",1).
cost_symbol("Stinging Shot",1,g).
identity("Stinging Shot",g).
printed("Stinging Shot",type(instant)).
printed("Stinging Shot",color(g)).
printed("Stinging Shot",keyword("cycling")).
printed("Stinging Shot",ability(("Stinging Shot",1))).
ability(("Stinging Shot",1),spell).
targeted(("Stinging Shot",1)).
printed("Stinging Shot",ability(("Stinging Shot",2))).
ability(("Stinging Shot",2),activated).

card("Stinging Study").
legal("Stinging Study").
mana_value("Stinging Study",5).
cost_symbol("Stinging Study",1,b).
identity("Stinging Study",b).
printed("Stinging Study",type(instant)).
printed("Stinging Study",color(b)).
printed("Stinging Study",ability(("Stinging Study",1))).
ability(("Stinging Study",1),spell).

card("Stingmoggie").
legal("Stingmoggie").
printed_size("Stingmoggie",0,0).
mana_value("Stingmoggie",4).
cost_symbol("Stingmoggie",1,r).
identity("Stingmoggie",r).
printed("Stingmoggie",type(creature)).
printed("Stingmoggie",subtype(creature,"Elemental")).
printed("Stingmoggie",color(r)).
printed("Stingmoggie",ability(("Stingmoggie",1))).
ability(("Stingmoggie",1),static).
printed("Stingmoggie",ability(("Stingmoggie",2))).
ability(("Stingmoggie",2),activated).
targeted(("Stingmoggie",2)).

card("Stingscourger").
legal("Stingscourger").
printed_size("Stingscourger",2,2).
mana_value("Stingscourger",2).
cost_symbol("Stingscourger",1,r).
identity("Stingscourger",r).
printed("Stingscourger",type(creature)).
printed("Stingscourger",subtype(creature,"Goblin")).
printed("Stingscourger",subtype(creature,"Warrior")).
printed("Stingscourger",color(r)).
printed("Stingscourger",keyword("echo")).
printed("Stingscourger",ability(("Stingscourger",1))).
ability(("Stingscourger",1),triggered).
targeted(("Stingscourger",1)).

card("Stinkdrinker Bandit").
legal("Stinkdrinker Bandit").
printed_size("Stinkdrinker Bandit",2,1).
mana_value("Stinkdrinker Bandit",4).
cost_symbol("Stinkdrinker Bandit",1,b).
identity("Stinkdrinker Bandit",b).
printed("Stinkdrinker Bandit",type(creature)).
printed("Stinkdrinker Bandit",subtype(creature,"Goblin")).
printed("Stinkdrinker Bandit",subtype(creature,"Rogue")).
printed("Stinkdrinker Bandit",color(b)).
printed("Stinkdrinker Bandit",keyword("prowl")).
printed("Stinkdrinker Bandit",ability(("Stinkdrinker Bandit",1))).
ability(("Stinkdrinker Bandit",1),triggered).
lasting(("Stinkdrinker Bandit",1)).
continuous(("Stinkdrinker Bandit",1),1,filter(target,anything),always).
change(("Stinkdrinker Bandit",1),1,boost(2,1)).

card("Stinkdrinker Daredevil").
legal("Stinkdrinker Daredevil").
printed_size("Stinkdrinker Daredevil",1,3).
mana_value("Stinkdrinker Daredevil",3).
cost_symbol("Stinkdrinker Daredevil",1,r).
identity("Stinkdrinker Daredevil",r).
printed("Stinkdrinker Daredevil",type(creature)).
printed("Stinkdrinker Daredevil",subtype(creature,"Goblin")).
printed("Stinkdrinker Daredevil",subtype(creature,"Rogue")).
printed("Stinkdrinker Daredevil",color(r)).
printed("Stinkdrinker Daredevil",ability(("Stinkdrinker Daredevil",1))).
ability(("Stinkdrinker Daredevil",1),static).

card("Stinkweed Imp").
legal("Stinkweed Imp").
printed_size("Stinkweed Imp",1,2).
mana_value("Stinkweed Imp",3).
cost_symbol("Stinkweed Imp",1,b).
identity("Stinkweed Imp",b).
printed("Stinkweed Imp",type(creature)).
printed("Stinkweed Imp",subtype(creature,"Imp")).
printed("Stinkweed Imp",color(b)).
printed("Stinkweed Imp",keyword("flying")).
printed("Stinkweed Imp",keyword("dredge")).
printed("Stinkweed Imp",ability(("Stinkweed Imp",1))).
ability(("Stinkweed Imp",1),triggered).

card("Stir the Grave").
legal("Stir the Grave").
mana_value("Stir the Grave",1).
cost_symbol("Stir the Grave",1,b).
identity("Stir the Grave",b).
printed("Stir the Grave",type(sorcery)).
printed("Stir the Grave",color(b)).
printed("Stir the Grave",ability(("Stir the Grave",1))).
ability(("Stir the Grave",1),spell).
targeted(("Stir the Grave",1)).

card("Stir the Pride").
legal("Stir the Pride").
mana_value("Stir the Pride",5).
cost_symbol("Stir the Pride",1,w).
identity("Stir the Pride",w).
printed("Stir the Pride",type(instant)).
printed("Stir the Pride",color(w)).
printed("Stir the Pride",keyword("entwine")).
printed("Stir the Pride",ability(("Stir the Pride",1))).
ability(("Stir the Pride",1),spell).
ability(("Stir the Pride",2),spell).
lasting(("Stir the Pride",2)).
continuous(("Stir the Pride",2),1,filter(battlefield(you),type(creature)),always).
change(("Stir the Pride",2),1,boost(2,2)).
ability(("Stir the Pride",3),spell).
lasting(("Stir the Pride",3)).
ability(("Stir the Pride",4),triggered).
continuous(("Stir the Pride",3),1,filter(battlefield(you),type(creature)),always).
change(("Stir the Pride",3),1,add(ability(("Stir the Pride",4)))).

card("Stir the Sands").
legal("Stir the Sands").
mana_value("Stir the Sands",6).
cost_symbol("Stir the Sands",1,b).
cost_symbol("Stir the Sands",2,b).
identity("Stir the Sands",b).
printed("Stir the Sands",type(sorcery)).
printed("Stir the Sands",color(b)).
printed("Stir the Sands",keyword("cycling")).
printed("Stir the Sands",ability(("Stir the Sands",1))).
ability(("Stir the Sands",1),spell).
printed("Stir the Sands",ability(("Stir the Sands",2))).
ability(("Stir the Sands",2),activated).
printed("Stir the Sands",ability(("Stir the Sands",3))).
ability(("Stir the Sands",3),triggered).

card("Stirge").
legal("Stirge").
printed_size("Stirge",1,1).
mana_value("Stirge",1).
cost_symbol("Stirge",1,b).
identity("Stirge",b).
printed("Stirge",type(creature)).
printed("Stirge",subtype(creature,"Insect")).
printed("Stirge",subtype(creature,"Bat")).
printed("Stirge",color(b)).
printed("Stirge",keyword("flying")).
printed("Stirge",ability(("Stirge",1))).
ability(("Stirge",1),static).
printed("Stirge",ability(("Stirge",2))).
ability(("Stirge",2),activated).

card("Stirring Address").
legal("Stirring Address").
mana_value("Stirring Address",2).
cost_symbol("Stirring Address",1,w).
identity("Stirring Address",w).
printed("Stirring Address",type(instant)).
printed("Stirring Address",color(w)).
printed("Stirring Address",keyword("overload")).
printed("Stirring Address",ability(("Stirring Address",1))).
ability(("Stirring Address",1),spell).
targeted(("Stirring Address",1)).
lasting(("Stirring Address",1)).
continuous(("Stirring Address",1),1,filter(target,anything),always).
change(("Stirring Address",1),1,boost(2,2)).

card("Stirring Bard").
legal("Stirring Bard").
printed_size("Stirring Bard",0,4).
mana_value("Stirring Bard",4).
cost_symbol("Stirring Bard",1,r).
identity("Stirring Bard",r).
printed("Stirring Bard",type(creature)).
printed("Stirring Bard",subtype(creature,"Dragon")).
printed("Stirring Bard",subtype(creature,"Bard")).
printed("Stirring Bard",color(r)).
printed("Stirring Bard",keyword("defender")).
printed("Stirring Bard",ability(("Stirring Bard",1))).
ability(("Stirring Bard",1),triggered).
printed("Stirring Bard",ability(("Stirring Bard",2))).
ability(("Stirring Bard",2),activated).
tap_cost(("Stirring Bard",2)).
targeted(("Stirring Bard",2)).
lasting(("Stirring Bard",2)).
continuous(("Stirring Bard",2),1,filter(target,anything),always).
change(("Stirring Bard",2),1,add(keyword("menace"))).
change(("Stirring Bard",2),1,add(keyword("haste"))).

card("Stirring Honormancer").
printed_size("Stirring Honormancer",4,5).
mana_value("Stirring Honormancer",5).
cost_symbol("Stirring Honormancer",1,w).
cost_symbol("Stirring Honormancer",2,w).
cost_symbol("Stirring Honormancer",2,b).
cost_symbol("Stirring Honormancer",3,b).
identity("Stirring Honormancer",w).
identity("Stirring Honormancer",b).
printed("Stirring Honormancer",type(creature)).
printed("Stirring Honormancer",subtype(creature,"Rhino")).
printed("Stirring Honormancer",subtype(creature,"Bard")).
printed("Stirring Honormancer",color(w)).
printed("Stirring Honormancer",color(b)).
printed("Stirring Honormancer",ability(("Stirring Honormancer",1))).
ability(("Stirring Honormancer",1),triggered).

card("Stirring Hopesinger").
printed_size("Stirring Hopesinger",1,3).
mana_value("Stirring Hopesinger",3).
cost_symbol("Stirring Hopesinger",1,w).
identity("Stirring Hopesinger",w).
printed("Stirring Hopesinger",type(creature)).
printed("Stirring Hopesinger",subtype(creature,"Bird")).
printed("Stirring Hopesinger",subtype(creature,"Bard")).
printed("Stirring Hopesinger",color(w)).
printed("Stirring Hopesinger",keyword("flying")).
printed("Stirring Hopesinger",keyword("lifelink")).
printed("Stirring Hopesinger",ability(("Stirring Hopesinger",1))).
ability(("Stirring Hopesinger",1),triggered).

card("Stirring Wildwood").
legal("Stirring Wildwood").
identity("Stirring Wildwood",w).
identity("Stirring Wildwood",g).
printed("Stirring Wildwood",type(land)).
printed("Stirring Wildwood",ability(("Stirring Wildwood",1))).
ability(("Stirring Wildwood",1),static).
printed("Stirring Wildwood",ability(("Stirring Wildwood",2))).
ability(("Stirring Wildwood",2),activated).
tap_cost(("Stirring Wildwood",2)).
adds(("Stirring Wildwood",2),mana(or(g,w),1)).
printed("Stirring Wildwood",ability(("Stirring Wildwood",3))).
ability(("Stirring Wildwood",3),activated).
lasting(("Stirring Wildwood",3)).
on_source(("Stirring Wildwood",3)).
continuous(("Stirring Wildwood",3),1,filter(target,anything),always).
change(("Stirring Wildwood",3),1,clear(colors)).
change(("Stirring Wildwood",3),1,add(color(g))).
change(("Stirring Wildwood",3),1,add(color(w))).
change(("Stirring Wildwood",3),1,add(subtype(creature,"Elemental"))).
change(("Stirring Wildwood",3),1,add(type(creature))).
change(("Stirring Wildwood",3),1,set_size(3,4)).
change(("Stirring Wildwood",3),1,add(keyword("reach"))).

card("Stitch in Time").
legal("Stitch in Time").
mana_value("Stitch in Time",3).
cost_symbol("Stitch in Time",1,u).
cost_symbol("Stitch in Time",2,r).
identity("Stitch in Time",u).
identity("Stitch in Time",r).
printed("Stitch in Time",type(sorcery)).
printed("Stitch in Time",color(u)).
printed("Stitch in Time",color(r)).
printed("Stitch in Time",ability(("Stitch in Time",1))).
ability(("Stitch in Time",1),spell).

card("Stitch Together").
legal("Stitch Together").
mana_value("Stitch Together",2).
cost_symbol("Stitch Together",1,b).
cost_symbol("Stitch Together",2,b).
identity("Stitch Together",b).
printed("Stitch Together",type(sorcery)).
printed("Stitch Together",color(b)).
printed("Stitch Together",ability(("Stitch Together",1))).
ability(("Stitch Together",1),spell).
targeted(("Stitch Together",1)).

card("Stitched Assistant").
legal("Stitched Assistant").
printed_size("Stitched Assistant",3,2).
mana_value("Stitched Assistant",3).
cost_symbol("Stitched Assistant",1,u).
identity("Stitched Assistant",u).
printed("Stitched Assistant",type(creature)).
printed("Stitched Assistant",subtype(creature,"Zombie")).
printed("Stitched Assistant",color(u)).
printed("Stitched Assistant",keyword("exploit")).
printed("Stitched Assistant",ability(("Stitched Assistant",1))).
ability(("Stitched Assistant",1),triggered).

card("Stitched Drake").
legal("Stitched Drake").
printed_size("Stitched Drake",3,4).
mana_value("Stitched Drake",3).
cost_symbol("Stitched Drake",1,u).
cost_symbol("Stitched Drake",2,u).
identity("Stitched Drake",u).
printed("Stitched Drake",type(creature)).
printed("Stitched Drake",subtype(creature,"Zombie")).
printed("Stitched Drake",subtype(creature,"Drake")).
printed("Stitched Drake",color(u)).
printed("Stitched Drake",keyword("flying")).
printed("Stitched Drake",ability(("Stitched Drake",1))).
ability(("Stitched Drake",1),static).

card("Stitched Mangler").
legal("Stitched Mangler").
printed_size("Stitched Mangler",2,3).
mana_value("Stitched Mangler",3).
cost_symbol("Stitched Mangler",1,u).
identity("Stitched Mangler",u).
printed("Stitched Mangler",type(creature)).
printed("Stitched Mangler",subtype(creature,"Zombie")).
printed("Stitched Mangler",subtype(creature,"Horror")).
printed("Stitched Mangler",color(u)).
printed("Stitched Mangler",ability(("Stitched Mangler",1))).
ability(("Stitched Mangler",1),static).
printed("Stitched Mangler",ability(("Stitched Mangler",2))).
ability(("Stitched Mangler",2),triggered).
targeted(("Stitched Mangler",2)).

card("Stitcher Geralf").
legal("Stitcher Geralf").
printed_size("Stitcher Geralf",3,4).
mana_value("Stitcher Geralf",5).
cost_symbol("Stitcher Geralf",1,u).
cost_symbol("Stitcher Geralf",2,u).
identity("Stitcher Geralf",u).
printed("Stitcher Geralf",supertype(legendary)).
printed("Stitcher Geralf",type(creature)).
printed("Stitcher Geralf",subtype(creature,"Human")).
printed("Stitcher Geralf",subtype(creature,"Wizard")).
printed("Stitcher Geralf",color(u)).
printed("Stitcher Geralf",ability(("Stitcher Geralf",1))).
ability(("Stitcher Geralf",1),activated).
tap_cost(("Stitcher Geralf",1)).

card("Stitcher's Apprentice").
legal("Stitcher's Apprentice").
printed_size("Stitcher's Apprentice",1,2).
mana_value("Stitcher's Apprentice",2).
cost_symbol("Stitcher's Apprentice",1,u).
identity("Stitcher's Apprentice",u).
printed("Stitcher's Apprentice",type(creature)).
printed("Stitcher's Apprentice",subtype(creature,"Homunculus")).
printed("Stitcher's Apprentice",color(u)).
printed("Stitcher's Apprentice",ability(("Stitcher's Apprentice",1))).
ability(("Stitcher's Apprentice",1),activated).
tap_cost(("Stitcher's Apprentice",1)).

card("Stitcher's Graft").
legal("Stitcher's Graft").
mana_value("Stitcher's Graft",1).
printed("Stitcher's Graft",type(artifact)).
printed("Stitcher's Graft",subtype(artifact,"Equipment")).
printed("Stitcher's Graft",keyword("equip")).
printed("Stitcher's Graft",ability(("Stitcher's Graft",1))).
ability(("Stitcher's Graft",1),static).
continuous(("Stitcher's Graft",1),1,filter(attached,anything),always).
change(("Stitcher's Graft",1),1,boost(3,3)).
printed("Stitcher's Graft",ability(("Stitcher's Graft",2))).
ability(("Stitcher's Graft",2),triggered).
printed("Stitcher's Graft",ability(("Stitcher's Graft",3))).
ability(("Stitcher's Graft",3),triggered).
printed("Stitcher's Graft",ability(("Stitcher's Graft",4))).
ability(("Stitcher's Graft",4),activated).
targeted(("Stitcher's Graft",4)).

card("Stitcher's Supplier").
legal("Stitcher's Supplier").
printed_size("Stitcher's Supplier",1,1).
mana_value("Stitcher's Supplier",1).
cost_symbol("Stitcher's Supplier",1,b).
identity("Stitcher's Supplier",b).
printed("Stitcher's Supplier",type(creature)).
printed("Stitcher's Supplier",subtype(creature,"Zombie")).
printed("Stitcher's Supplier",color(b)).
printed("Stitcher's Supplier",ability(("Stitcher's Supplier",1))).
ability(("Stitcher's Supplier",1),triggered).

card("Stitchwing Skaab").
legal("Stitchwing Skaab").
printed_size("Stitchwing Skaab",3,1).
mana_value("Stitchwing Skaab",4).
cost_symbol("Stitchwing Skaab",1,u).
identity("Stitchwing Skaab",u).
printed("Stitchwing Skaab",type(creature)).
printed("Stitchwing Skaab",subtype(creature,"Zombie")).
printed("Stitchwing Skaab",subtype(creature,"Horror")).
printed("Stitchwing Skaab",color(u)).
printed("Stitchwing Skaab",keyword("flying")).
printed("Stitchwing Skaab",ability(("Stitchwing Skaab",1))).
ability(("Stitchwing Skaab",1),activated).

card("Stock Up").
legal("Stock Up").
mana_value("Stock Up",3).
cost_symbol("Stock Up",1,u).
identity("Stock Up",u).
printed("Stock Up",type(sorcery)).
printed("Stock Up",color(u)).
printed("Stock Up",ability(("Stock Up",1))).
ability(("Stock Up",1),spell).

card("Stocking the Pantry").
legal("Stocking the Pantry").
mana_value("Stocking the Pantry",1).
cost_symbol("Stocking the Pantry",1,g).
identity("Stocking the Pantry",g).
printed("Stocking the Pantry",type(enchantment)).
printed("Stocking the Pantry",color(g)).
printed("Stocking the Pantry",ability(("Stocking the Pantry",1))).
ability(("Stocking the Pantry",1),triggered).
printed("Stocking the Pantry",ability(("Stocking the Pantry",2))).
ability(("Stocking the Pantry",2),activated).

card("Stocking Tiger").
printed_size("Stocking Tiger",3,3).
mana_value("Stocking Tiger",5).
printed("Stocking Tiger",type(artifact)).
printed("Stocking Tiger",type(creature)).
printed("Stocking Tiger",subtype(creature,"Cat")).
printed("Stocking Tiger",subtype(creature,"Construct")).
printed("Stocking Tiger",ability(("Stocking Tiger",1))).
ability(("Stocking Tiger",1),static).
printed("Stocking Tiger",ability(("Stocking Tiger",2))).
ability(("Stocking Tiger",2),triggered).

card("Stockman, Mad Fly-entist").
printed_size("Stockman, Mad Fly-entist",3,4).
mana_value("Stockman, Mad Fly-entist",5).
cost_symbol("Stockman, Mad Fly-entist",1,u).
identity("Stockman, Mad Fly-entist",u).
printed("Stockman, Mad Fly-entist",supertype(legendary)).
printed("Stockman, Mad Fly-entist",type(creature)).
printed("Stockman, Mad Fly-entist",subtype(creature,"Insect")).
printed("Stockman, Mad Fly-entist",subtype(creature,"Mutant")).
printed("Stockman, Mad Fly-entist",subtype(creature,"Scientist")).
printed("Stockman, Mad Fly-entist",color(u)).
printed("Stockman, Mad Fly-entist",keyword("flying")).
printed("Stockman, Mad Fly-entist",keyword("islandcycling")).
printed("Stockman, Mad Fly-entist",ability(("Stockman, Mad Fly-entist",1))).
ability(("Stockman, Mad Fly-entist",1),triggered).
printed("Stockman, Mad Fly-entist",ability(("Stockman, Mad Fly-entist",2))).
ability(("Stockman, Mad Fly-entist",2),activated).

card("Stockpiling Celebrant").
legal("Stockpiling Celebrant").
printed_size("Stockpiling Celebrant",3,2).
mana_value("Stockpiling Celebrant",3).
cost_symbol("Stockpiling Celebrant",1,w).
identity("Stockpiling Celebrant",w).
printed("Stockpiling Celebrant",type(creature)).
printed("Stockpiling Celebrant",subtype(creature,"Dwarf")).
printed("Stockpiling Celebrant",subtype(creature,"Knight")).
printed("Stockpiling Celebrant",color(w)).
printed("Stockpiling Celebrant",ability(("Stockpiling Celebrant",1))).
ability(("Stockpiling Celebrant",1),triggered).
targeted(("Stockpiling Celebrant",1)).

card("Stoic Angel").
legal("Stoic Angel").
printed_size("Stoic Angel",3,4).
mana_value("Stoic Angel",4).
cost_symbol("Stoic Angel",1,g).
cost_symbol("Stoic Angel",2,w).
cost_symbol("Stoic Angel",3,u).
identity("Stoic Angel",w).
identity("Stoic Angel",u).
identity("Stoic Angel",g).
printed("Stoic Angel",type(creature)).
printed("Stoic Angel",subtype(creature,"Angel")).
printed("Stoic Angel",color(w)).
printed("Stoic Angel",color(u)).
printed("Stoic Angel",color(g)).
printed("Stoic Angel",keyword("flying")).
printed("Stoic Angel",keyword("vigilance")).
printed("Stoic Angel",ability(("Stoic Angel",1))).
ability(("Stoic Angel",1),static).

card("Stoic Builder").
legal("Stoic Builder").
printed_size("Stoic Builder",2,3).
mana_value("Stoic Builder",3).
cost_symbol("Stoic Builder",1,g).
identity("Stoic Builder",g).
printed("Stoic Builder",type(creature)).
printed("Stoic Builder",subtype(creature,"Human")).
printed("Stoic Builder",color(g)).
printed("Stoic Builder",ability(("Stoic Builder",1))).
ability(("Stoic Builder",1),triggered).
targeted(("Stoic Builder",1)).

card("Stoic Champion").
legal("Stoic Champion").
printed_size("Stoic Champion",2,2).
mana_value("Stoic Champion",2).
cost_symbol("Stoic Champion",1,w).
cost_symbol("Stoic Champion",2,w).
identity("Stoic Champion",w).
printed("Stoic Champion",type(creature)).
printed("Stoic Champion",subtype(creature,"Human")).
printed("Stoic Champion",subtype(creature,"Soldier")).
printed("Stoic Champion",color(w)).
printed("Stoic Champion",ability(("Stoic Champion",1))).
ability(("Stoic Champion",1),triggered).
lasting(("Stoic Champion",1)).
on_source(("Stoic Champion",1)).
continuous(("Stoic Champion",1),1,filter(target,anything),always).
change(("Stoic Champion",1),1,boost(2,2)).

card("Stoic Ephemera").
legal("Stoic Ephemera").
printed_size("Stoic Ephemera",5,5).
mana_value("Stoic Ephemera",3).
cost_symbol("Stoic Ephemera",1,w).
identity("Stoic Ephemera",w).
printed("Stoic Ephemera",type(creature)).
printed("Stoic Ephemera",subtype(creature,"Spirit")).
printed("Stoic Ephemera",color(w)).
printed("Stoic Ephemera",keyword("defender")).
printed("Stoic Ephemera",keyword("flying")).
printed("Stoic Ephemera",ability(("Stoic Ephemera",1))).
ability(("Stoic Ephemera",1),triggered).

card("Stoic Farmer").
legal("Stoic Farmer").
printed_size("Stoic Farmer",3,3).
mana_value("Stoic Farmer",4).
cost_symbol("Stoic Farmer",1,w).
identity("Stoic Farmer",w).
printed("Stoic Farmer",type(creature)).
printed("Stoic Farmer",subtype(creature,"Dwarf")).
printed("Stoic Farmer",subtype(creature,"Peasant")).
printed("Stoic Farmer",color(w)).
printed("Stoic Farmer",keyword("foretell")).
printed("Stoic Farmer",ability(("Stoic Farmer",1))).
ability(("Stoic Farmer",1),triggered).

card("Stoic Grove-Guide").
printed_size("Stoic Grove-Guide",5,4).
mana_value("Stoic Grove-Guide",5).
cost_symbol("Stoic Grove-Guide",1,b).
cost_symbol("Stoic Grove-Guide",1,g).
identity("Stoic Grove-Guide",b).
identity("Stoic Grove-Guide",g).
printed("Stoic Grove-Guide",type(creature)).
printed("Stoic Grove-Guide",subtype(creature,"Elf")).
printed("Stoic Grove-Guide",subtype(creature,"Druid")).
printed("Stoic Grove-Guide",color(b)).
printed("Stoic Grove-Guide",color(g)).
printed("Stoic Grove-Guide",ability(("Stoic Grove-Guide",1))).
ability(("Stoic Grove-Guide",1),activated).

card("Stoic Rebuttal").
legal("Stoic Rebuttal").
mana_value("Stoic Rebuttal",3).
cost_symbol("Stoic Rebuttal",1,u).
cost_symbol("Stoic Rebuttal",2,u).
identity("Stoic Rebuttal",u).
printed("Stoic Rebuttal",type(instant)).
printed("Stoic Rebuttal",color(u)).
printed("Stoic Rebuttal",ability(("Stoic Rebuttal",1))).
ability(("Stoic Rebuttal",1),spell).
targeted(("Stoic Rebuttal",1)).

card("Stoic Sphinx").
legal("Stoic Sphinx").
printed_size("Stoic Sphinx",5,3).
mana_value("Stoic Sphinx",4).
cost_symbol("Stoic Sphinx",1,u).
cost_symbol("Stoic Sphinx",2,u).
identity("Stoic Sphinx",u).
printed("Stoic Sphinx",type(creature)).
printed("Stoic Sphinx",subtype(creature,"Sphinx")).
printed("Stoic Sphinx",color(u)).
printed("Stoic Sphinx",keyword("flash")).
printed("Stoic Sphinx",keyword("flying")).
printed("Stoic Sphinx",ability(("Stoic Sphinx",1))).
ability(("Stoic Sphinx",1),static).
unmodelled(("Stoic Sphinx",1),keyword("hexproof"),filter(self,anything)).

card("Stoic Star-Captain").
printed_size("Stoic Star-Captain",2,3).
mana_value("Stoic Star-Captain",2).
cost_symbol("Stoic Star-Captain",1,w).
identity("Stoic Star-Captain",w).
printed("Stoic Star-Captain",type(creature)).
printed("Stoic Star-Captain",subtype(creature,"Human")).
printed("Stoic Star-Captain",subtype(creature,"Pilot")).
printed("Stoic Star-Captain",color(w)).
printed("Stoic Star-Captain",ability(("Stoic Star-Captain",1))).
ability(("Stoic Star-Captain",1),static).
printed("Stoic Star-Captain",ability(("Stoic Star-Captain",2))).
ability(("Stoic Star-Captain",2),activated).

card("Stoke Genius").
legal("Stoke Genius").
mana_value("Stoke Genius",2).
cost_symbol("Stoke Genius",1,r).
identity("Stoke Genius",r).
printed("Stoke Genius",type(sorcery)).
printed("Stoke Genius",subtype(instant,"Adventure")).
printed("Stoke Genius",color(r)).
printed("Stoke Genius",ability(("Stoke Genius",1))).
ability(("Stoke Genius",1),spell).
face_of("Stoke Genius","Hearth Elemental // Stoke Genius",2).

card("Stoke the Flames").
legal("Stoke the Flames").
mana_value("Stoke the Flames",4).
cost_symbol("Stoke the Flames",1,r).
cost_symbol("Stoke the Flames",2,r).
identity("Stoke the Flames",r).
printed("Stoke the Flames",type(instant)).
printed("Stoke the Flames",color(r)).
printed("Stoke the Flames",keyword("convoke")).
printed("Stoke the Flames",ability(("Stoke the Flames",1))).
ability(("Stoke the Flames",1),spell).
targeted(("Stoke the Flames",1)).

card("Stolen by the Fae").
legal("Stolen by the Fae").
mana_value("Stolen by the Fae",2).
cost_symbol("Stolen by the Fae",1,u).
cost_symbol("Stolen by the Fae",2,u).
identity("Stolen by the Fae",u).
printed("Stolen by the Fae",type(sorcery)).
printed("Stolen by the Fae",color(u)).
printed("Stolen by the Fae",ability(("Stolen by the Fae",1))).
ability(("Stolen by the Fae",1),spell).
targeted(("Stolen by the Fae",1)).

card("Stolen Goodies").
legal("Stolen Goodies").
mana_value("Stolen Goodies",4).
cost_symbol("Stolen Goodies",1,g).
identity("Stolen Goodies",r).
identity("Stolen Goodies",g).
printed("Stolen Goodies",type(sorcery)).
printed("Stolen Goodies",subtype(instant,"Adventure")).
printed("Stolen Goodies",color(g)).
printed("Stolen Goodies",ability(("Stolen Goodies",1))).
ability(("Stolen Goodies",1),spell).
targeted(("Stolen Goodies",1)).
face_of("Stolen Goodies","Picnic Ruiner // Stolen Goodies",2).

card("Stolen Goods").
legal("Stolen Goods").
mana_value("Stolen Goods",4).
cost_symbol("Stolen Goods",1,u).
identity("Stolen Goods",u).
printed("Stolen Goods",type(sorcery)).
printed("Stolen Goods",color(u)).
printed("Stolen Goods",ability(("Stolen Goods",1))).
ability(("Stolen Goods",1),spell).
targeted(("Stolen Goods",1)).

card("Stolen Grain").
legal("Stolen Grain").
mana_value("Stolen Grain",6).
cost_symbol("Stolen Grain",1,b).
cost_symbol("Stolen Grain",2,b).
identity("Stolen Grain",b).
printed("Stolen Grain",type(sorcery)).
printed("Stolen Grain",color(b)).
printed("Stolen Grain",ability(("Stolen Grain",1))).
ability(("Stolen Grain",1),spell).
targeted(("Stolen Grain",1)).

card("Stolen Identity").
legal("Stolen Identity").
mana_value("Stolen Identity",6).
cost_symbol("Stolen Identity",1,u).
cost_symbol("Stolen Identity",2,u).
identity("Stolen Identity",u).
printed("Stolen Identity",type(sorcery)).
printed("Stolen Identity",color(u)).
printed("Stolen Identity",keyword("cipher")).
printed("Stolen Identity",ability(("Stolen Identity",1))).
ability(("Stolen Identity",1),spell).
targeted(("Stolen Identity",1)).

card("Stolen Stark Tech").
mana_value("Stolen Stark Tech",2).
cost_symbol("Stolen Stark Tech",1,b).
identity("Stolen Stark Tech",b).
printed("Stolen Stark Tech",type(artifact)).
printed("Stolen Stark Tech",subtype(artifact,"Equipment")).
printed("Stolen Stark Tech",color(b)).
printed("Stolen Stark Tech",keyword("flash")).
printed("Stolen Stark Tech",keyword("equip")).
printed("Stolen Stark Tech",ability(("Stolen Stark Tech",1))).
ability(("Stolen Stark Tech",1),triggered).
targeted(("Stolen Stark Tech",1)).
lasting(("Stolen Stark Tech",1)).
continuous(("Stolen Stark Tech",1),1,filter(target,anything),always).
change(("Stolen Stark Tech",1),1,add(keyword("indestructible"))).
printed("Stolen Stark Tech",ability(("Stolen Stark Tech",2))).
ability(("Stolen Stark Tech",2),static).
continuous(("Stolen Stark Tech",2),1,filter(attached,anything),always).
change(("Stolen Stark Tech",2),1,boost(1,0)).
printed("Stolen Stark Tech",ability(("Stolen Stark Tech",3))).
ability(("Stolen Stark Tech",3),activated).
targeted(("Stolen Stark Tech",3)).

card("Stolen Strategy").
legal("Stolen Strategy").
mana_value("Stolen Strategy",5).
cost_symbol("Stolen Strategy",1,r).
identity("Stolen Strategy",r).
printed("Stolen Strategy",type(enchantment)).
printed("Stolen Strategy",color(r)).
printed("Stolen Strategy",ability(("Stolen Strategy",1))).
ability(("Stolen Strategy",1),triggered).

card("Stolen Uniform").
legal("Stolen Uniform").
mana_value("Stolen Uniform",1).
cost_symbol("Stolen Uniform",1,u).
identity("Stolen Uniform",u).
printed("Stolen Uniform",type(instant)).
printed("Stolen Uniform",color(u)).
printed("Stolen Uniform",ability(("Stolen Uniform",1))).
ability(("Stolen Uniform",1),spell).
targeted(("Stolen Uniform",1)).
lasting(("Stolen Uniform",1)).
unmodelled(("Stolen Uniform",1),control,filter(target,anything)).

card("Stolen Vitality").
legal("Stolen Vitality").
mana_value("Stolen Vitality",2).
cost_symbol("Stolen Vitality",1,r).
identity("Stolen Vitality",r).
printed("Stolen Vitality",type(instant)).
printed("Stolen Vitality",color(r)).
printed("Stolen Vitality",ability(("Stolen Vitality",1))).
ability(("Stolen Vitality",1),spell).
targeted(("Stolen Vitality",1)).
lasting(("Stolen Vitality",1)).
unmodelled(("Stolen Vitality",1),size,filter(target,anything)).
unmodelled(("Stolen Vitality",1),keyword("trample"),filter(target,anything)).
unmodelled(("Stolen Vitality",1),keyword("first strike"),filter(target,anything)).

card("Stomp").
legal("Stomp").
mana_value("Stomp",2).
cost_symbol("Stomp",1,r).
identity("Stomp",r).
printed("Stomp",type(instant)).
printed("Stomp",subtype(instant,"Adventure")).
printed("Stomp",color(r)).
printed("Stomp",ability(("Stomp",1))).
ability(("Stomp",1),spell).
targeted(("Stomp",1)).
face_of("Stomp","Bonecrusher Giant // Stomp",2).

card("Stomp and Howl").
legal("Stomp and Howl").
mana_value("Stomp and Howl",3).
cost_symbol("Stomp and Howl",1,g).
identity("Stomp and Howl",g).
printed("Stomp and Howl",type(sorcery)).
printed("Stomp and Howl",color(g)).
printed("Stomp and Howl",ability(("Stomp and Howl",1))).
ability(("Stomp and Howl",1),spell).
targeted(("Stomp and Howl",1)).

card("Stomped by the Foot").
mana_value("Stomped by the Foot",2).
cost_symbol("Stomped by the Foot",1,b).
identity("Stomped by the Foot",b).
printed("Stomped by the Foot",type(instant)).
printed("Stomped by the Foot",color(b)).
printed("Stomped by the Foot",keyword("kicker")).
printed("Stomped by the Foot",ability(("Stomped by the Foot",1))).
ability(("Stomped by the Foot",1),spell).
targeted(("Stomped by the Foot",1)).
lasting(("Stomped by the Foot",1)).
unmodelled(("Stomped by the Foot",1),size,filter(target,anything)).

card("Stomper Cub").
legal("Stomper Cub").
printed_size("Stomper Cub",5,3).
mana_value("Stomper Cub",5).
cost_symbol("Stomper Cub",1,g).
cost_symbol("Stomper Cub",2,g).
identity("Stomper Cub",g).
printed("Stomper Cub",type(creature)).
printed("Stomper Cub",subtype(creature,"Beast")).
printed("Stomper Cub",color(g)).
printed("Stomper Cub",keyword("trample")).

card("Stomping Ground").
legal("Stomping Ground").
identity("Stomping Ground",r).
identity("Stomping Ground",g).
printed("Stomping Ground",type(land)).
printed("Stomping Ground",subtype(land,"Mountain")).
printed("Stomping Ground",subtype(land,"Forest")).
printed("Stomping Ground",ability(("Stomping Ground",1))).
ability(("Stomping Ground",1),static).

card("Stomping Slabs").
legal("Stomping Slabs").
mana_value("Stomping Slabs",3).
cost_symbol("Stomping Slabs",1,r).
identity("Stomping Slabs",r).
printed("Stomping Slabs",type(sorcery)).
printed("Stomping Slabs",color(r)).
printed("Stomping Slabs",ability(("Stomping Slabs",1))).
ability(("Stomping Slabs",1),spell).
targeted(("Stomping Slabs",1)).

card("Stone Calendar").
legal("Stone Calendar").
mana_value("Stone Calendar",5).
printed("Stone Calendar",type(artifact)).
printed("Stone Calendar",ability(("Stone Calendar",1))).
ability(("Stone Calendar",1),static).

card("Stone Catapult").
legal("Stone Catapult").
printed_size("Stone Catapult",1,2).
mana_value("Stone Catapult",5).
cost_symbol("Stone Catapult",1,b).
identity("Stone Catapult",b).
printed("Stone Catapult",type(creature)).
printed("Stone Catapult",subtype(creature,"Human")).
printed("Stone Catapult",subtype(creature,"Soldier")).
printed("Stone Catapult",color(b)).
printed("Stone Catapult",ability(("Stone Catapult",1))).
ability(("Stone Catapult",1),activated).
tap_cost(("Stone Catapult",1)).
targeted(("Stone Catapult",1)).

card("Stone-Cold Basilisk").
printed_size("Stone-Cold Basilisk",2,5).
mana_value("Stone-Cold Basilisk",5).
cost_symbol("Stone-Cold Basilisk",1,g).
identity("Stone-Cold Basilisk",g).
printed("Stone-Cold Basilisk",type(creature)).
printed("Stone-Cold Basilisk",subtype(creature,"Basilisk")).
printed("Stone-Cold Basilisk",color(g)).
printed("Stone-Cold Basilisk",ability(("Stone-Cold Basilisk",1))).
ability(("Stone-Cold Basilisk",1),triggered).
printed("Stone-Cold Basilisk",ability(("Stone-Cold Basilisk",2))).
ability(("Stone-Cold Basilisk",2),triggered).

card("Stone Docent").
printed_size("Stone Docent",3,1).
mana_value("Stone Docent",2).
cost_symbol("Stone Docent",1,w).
identity("Stone Docent",w).
printed("Stone Docent",type(creature)).
printed("Stone Docent",subtype(creature,"Spirit")).
printed("Stone Docent",subtype(creature,"Chimera")).
printed("Stone Docent",color(w)).
printed("Stone Docent",ability(("Stone Docent",1))).
ability(("Stone Docent",1),activated).

card("Stone Drake").
printed_size("Stone Drake",4,4).
mana_value("Stone Drake",5).
cost_symbol("Stone Drake",1,u).
cost_symbol("Stone Drake",2,b).
identity("Stone Drake",u).
identity("Stone Drake",b).
printed("Stone Drake",type(creature)).
printed("Stone Drake",subtype(creature,"Drake")).
printed("Stone Drake",color(u)).
printed("Stone Drake",color(b)).
printed("Stone Drake",keyword("flying")).
printed("Stone Drake",ability(("Stone Drake",1))).
ability(("Stone Drake",1),triggered).
targeted(("Stone Drake",1)).

card("Stone Giant").
legal("Stone Giant").
printed_size("Stone Giant",3,4).
mana_value("Stone Giant",4).
cost_symbol("Stone Giant",1,r).
cost_symbol("Stone Giant",2,r).
identity("Stone Giant",r).
printed("Stone Giant",type(creature)).
printed("Stone Giant",subtype(creature,"Giant")).
printed("Stone Giant",color(r)).
printed("Stone Giant",ability(("Stone Giant",1))).
ability(("Stone Giant",1),activated).
tap_cost(("Stone Giant",1)).
targeted(("Stone Giant",1)).
lasting(("Stone Giant",1)).
continuous(("Stone Giant",1),1,filter(target,anything),always).
change(("Stone Giant",1),1,add(keyword("flying"))).

card("Stone Golem").
legal("Stone Golem").
printed_size("Stone Golem",4,4).
mana_value("Stone Golem",5).
printed("Stone Golem",type(artifact)).
printed("Stone Golem",type(creature)).
printed("Stone Golem",subtype(creature,"Golem")).

card("Stone Haven Medic").
legal("Stone Haven Medic").
printed_size("Stone Haven Medic",1,3).
mana_value("Stone Haven Medic",2).
cost_symbol("Stone Haven Medic",1,w).
identity("Stone Haven Medic",w).
printed("Stone Haven Medic",type(creature)).
printed("Stone Haven Medic",subtype(creature,"Kor")).
printed("Stone Haven Medic",subtype(creature,"Cleric")).
printed("Stone Haven Medic",color(w)).
printed("Stone Haven Medic",ability(("Stone Haven Medic",1))).
ability(("Stone Haven Medic",1),activated).
tap_cost(("Stone Haven Medic",1)).

card("Stone Haven Outfitter").
legal("Stone Haven Outfitter").
printed_size("Stone Haven Outfitter",2,2).
mana_value("Stone Haven Outfitter",2).
cost_symbol("Stone Haven Outfitter",1,w).
identity("Stone Haven Outfitter",w).
printed("Stone Haven Outfitter",type(creature)).
printed("Stone Haven Outfitter",subtype(creature,"Kor")).
printed("Stone Haven Outfitter",subtype(creature,"Artificer")).
printed("Stone Haven Outfitter",subtype(creature,"Ally")).
printed("Stone Haven Outfitter",color(w)).
printed("Stone Haven Outfitter",ability(("Stone Haven Outfitter",1))).
ability(("Stone Haven Outfitter",1),static).
continuous(("Stone Haven Outfitter",1),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Stone Haven Outfitter",1),1,boost(1,1)).
printed("Stone Haven Outfitter",ability(("Stone Haven Outfitter",2))).
ability(("Stone Haven Outfitter",2),triggered).

card("Stone Haven Pilgrim").
legal("Stone Haven Pilgrim").
printed_size("Stone Haven Pilgrim",2,2).
mana_value("Stone Haven Pilgrim",2).
cost_symbol("Stone Haven Pilgrim",1,w).
identity("Stone Haven Pilgrim",w).
printed("Stone Haven Pilgrim",type(creature)).
printed("Stone Haven Pilgrim",subtype(creature,"Kor")).
printed("Stone Haven Pilgrim",subtype(creature,"Cleric")).
printed("Stone Haven Pilgrim",color(w)).
printed("Stone Haven Pilgrim",ability(("Stone Haven Pilgrim",1))).
ability(("Stone Haven Pilgrim",1),triggered).
lasting(("Stone Haven Pilgrim",1)).
on_source(("Stone Haven Pilgrim",1)).
continuous(("Stone Haven Pilgrim",1),1,filter(target,anything),always).
change(("Stone Haven Pilgrim",1),1,boost(1,1)).
change(("Stone Haven Pilgrim",1),1,add(keyword("lifelink"))).

card("Stone Idol Generator").
legal("Stone Idol Generator").
mana_value("Stone Idol Generator",5).
printed("Stone Idol Generator",type(artifact)).
printed("Stone Idol Generator",ability(("Stone Idol Generator",1))).
ability(("Stone Idol Generator",1),triggered).
printed("Stone Idol Generator",ability(("Stone Idol Generator",2))).
ability(("Stone Idol Generator",2),activated).
tap_cost(("Stone Idol Generator",2)).

card("Stone Idol Trap").
legal("Stone Idol Trap").
mana_value("Stone Idol Trap",6).
cost_symbol("Stone Idol Trap",1,r).
identity("Stone Idol Trap",r).
printed("Stone Idol Trap",type(instant)).
printed("Stone Idol Trap",subtype(instant,"Trap")).
printed("Stone Idol Trap",color(r)).
printed("Stone Idol Trap",ability(("Stone Idol Trap",1))).
ability(("Stone Idol Trap",1),spell).

card("Stone Kavu").
legal("Stone Kavu").
printed_size("Stone Kavu",3,3).
mana_value("Stone Kavu",5).
cost_symbol("Stone Kavu",1,g).
identity("Stone Kavu",w).
identity("Stone Kavu",r).
identity("Stone Kavu",g).
printed("Stone Kavu",type(creature)).
printed("Stone Kavu",subtype(creature,"Kavu")).
printed("Stone Kavu",color(g)).
printed("Stone Kavu",ability(("Stone Kavu",1))).
ability(("Stone Kavu",1),activated).
lasting(("Stone Kavu",1)).
on_source(("Stone Kavu",1)).
continuous(("Stone Kavu",1),1,filter(target,anything),always).
change(("Stone Kavu",1),1,boost(1,0)).
printed("Stone Kavu",ability(("Stone Kavu",2))).
ability(("Stone Kavu",2),activated).
lasting(("Stone Kavu",2)).
on_source(("Stone Kavu",2)).
continuous(("Stone Kavu",2),1,filter(target,anything),always).
change(("Stone Kavu",2),1,boost(0,1)).

card("Stone of Erech").
legal("Stone of Erech").
mana_value("Stone of Erech",1).
printed("Stone of Erech",supertype(legendary)).
printed("Stone of Erech",type(artifact)).
printed("Stone of Erech",ability(("Stone of Erech",1))).
ability(("Stone of Erech",1),static).
printed("Stone of Erech",ability(("Stone of Erech",2))).
ability(("Stone of Erech",2),activated).
tap_cost(("Stone of Erech",2)).
targeted(("Stone of Erech",2)).

card("Stone Quarry").
legal("Stone Quarry").
identity("Stone Quarry",w).
identity("Stone Quarry",r).
printed("Stone Quarry",type(land)).
printed("Stone Quarry",ability(("Stone Quarry",1))).
ability(("Stone Quarry",1),static).
printed("Stone Quarry",ability(("Stone Quarry",2))).
ability(("Stone Quarry",2),activated).
tap_cost(("Stone Quarry",2)).
adds(("Stone Quarry",2),mana(or(r,w),1)).

card("Stone Rain").
legal("Stone Rain").
mana_value("Stone Rain",3).
cost_symbol("Stone Rain",1,r).
identity("Stone Rain",r).
printed("Stone Rain",type(sorcery)).
printed("Stone Rain",color(r)).
printed("Stone Rain",ability(("Stone Rain",1))).
ability(("Stone Rain",1),spell).
targeted(("Stone Rain",1)).

card("Stone Retrieval Unit").
legal("Stone Retrieval Unit").
printed_size("Stone Retrieval Unit",2,3).
mana_value("Stone Retrieval Unit",4).
printed("Stone Retrieval Unit",type(artifact)).
printed("Stone Retrieval Unit",type(creature)).
printed("Stone Retrieval Unit",subtype(creature,"Construct")).
printed("Stone Retrieval Unit",ability(("Stone Retrieval Unit",1))).
ability(("Stone Retrieval Unit",1),triggered).

card("Stone-Seeder Hierophant").
legal("Stone-Seeder Hierophant").
printed_size("Stone-Seeder Hierophant",1,1).
mana_value("Stone-Seeder Hierophant",4).
cost_symbol("Stone-Seeder Hierophant",1,g).
cost_symbol("Stone-Seeder Hierophant",2,g).
identity("Stone-Seeder Hierophant",g).
printed("Stone-Seeder Hierophant",type(creature)).
printed("Stone-Seeder Hierophant",subtype(creature,"Human")).
printed("Stone-Seeder Hierophant",subtype(creature,"Druid")).
printed("Stone-Seeder Hierophant",color(g)).
printed("Stone-Seeder Hierophant",ability(("Stone-Seeder Hierophant",1))).
ability(("Stone-Seeder Hierophant",1),triggered).
printed("Stone-Seeder Hierophant",ability(("Stone-Seeder Hierophant",2))).
ability(("Stone-Seeder Hierophant",2),activated).
tap_cost(("Stone-Seeder Hierophant",2)).
targeted(("Stone-Seeder Hierophant",2)).

card("Stone Spirit").
legal("Stone Spirit").
printed_size("Stone Spirit",4,3).
mana_value("Stone Spirit",5).
cost_symbol("Stone Spirit",1,r).
identity("Stone Spirit",r).
printed("Stone Spirit",type(creature)).
printed("Stone Spirit",subtype(creature,"Elemental")).
printed("Stone Spirit",subtype(creature,"Spirit")).
printed("Stone Spirit",color(r)).
printed("Stone Spirit",ability(("Stone Spirit",1))).
ability(("Stone Spirit",1),static).

card("Stone-Throwing Devils").
legal("Stone-Throwing Devils").
printed_size("Stone-Throwing Devils",1,1).
mana_value("Stone-Throwing Devils",1).
cost_symbol("Stone-Throwing Devils",1,b).
identity("Stone-Throwing Devils",b).
printed("Stone-Throwing Devils",type(creature)).
printed("Stone-Throwing Devils",subtype(creature,"Devil")).
printed("Stone-Throwing Devils",color(b)).
printed("Stone-Throwing Devils",keyword("first strike")).

card("Stone-Tongue Basilisk").
legal("Stone-Tongue Basilisk").
printed_size("Stone-Tongue Basilisk",4,5).
mana_value("Stone-Tongue Basilisk",7).
cost_symbol("Stone-Tongue Basilisk",1,g).
cost_symbol("Stone-Tongue Basilisk",2,g).
cost_symbol("Stone-Tongue Basilisk",3,g).
identity("Stone-Tongue Basilisk",g).
printed("Stone-Tongue Basilisk",type(creature)).
printed("Stone-Tongue Basilisk",subtype(creature,"Basilisk")).
printed("Stone-Tongue Basilisk",color(g)).
printed("Stone-Tongue Basilisk",ability(("Stone-Tongue Basilisk",1))).
ability(("Stone-Tongue Basilisk",1),triggered).
printed("Stone-Tongue Basilisk",ability(("Stone-Tongue Basilisk",2))).
ability(("Stone-Tongue Basilisk",2),static).

card("Stonebinder's Familiar").
legal("Stonebinder's Familiar").
printed_size("Stonebinder's Familiar",1,1).
mana_value("Stonebinder's Familiar",1).
cost_symbol("Stonebinder's Familiar",1,w).
identity("Stonebinder's Familiar",w).
printed("Stonebinder's Familiar",type(creature)).
printed("Stonebinder's Familiar",subtype(creature,"Spirit")).
printed("Stonebinder's Familiar",subtype(creature,"Dog")).
printed("Stonebinder's Familiar",color(w)).
printed("Stonebinder's Familiar",ability(("Stonebinder's Familiar",1))).
ability(("Stonebinder's Familiar",1),triggered).

card("Stonebound Mentor").
legal("Stonebound Mentor").
printed_size("Stonebound Mentor",3,3).
mana_value("Stonebound Mentor",3).
cost_symbol("Stonebound Mentor",1,r).
cost_symbol("Stonebound Mentor",2,w).
identity("Stonebound Mentor",w).
identity("Stonebound Mentor",r).
printed("Stonebound Mentor",type(creature)).
printed("Stonebound Mentor",subtype(creature,"Spirit")).
printed("Stonebound Mentor",subtype(creature,"Advisor")).
printed("Stonebound Mentor",color(w)).
printed("Stonebound Mentor",color(r)).
printed("Stonebound Mentor",ability(("Stonebound Mentor",1))).
ability(("Stonebound Mentor",1),triggered).

card("Stonebrow, Krosan Hero").
legal("Stonebrow, Krosan Hero").
printed_size("Stonebrow, Krosan Hero",4,4).
mana_value("Stonebrow, Krosan Hero",5).
cost_symbol("Stonebrow, Krosan Hero",1,r).
cost_symbol("Stonebrow, Krosan Hero",2,g).
identity("Stonebrow, Krosan Hero",r).
identity("Stonebrow, Krosan Hero",g).
printed("Stonebrow, Krosan Hero",supertype(legendary)).
printed("Stonebrow, Krosan Hero",type(creature)).
printed("Stonebrow, Krosan Hero",subtype(creature,"Centaur")).
printed("Stonebrow, Krosan Hero",subtype(creature,"Warrior")).
printed("Stonebrow, Krosan Hero",color(r)).
printed("Stonebrow, Krosan Hero",color(g)).
printed("Stonebrow, Krosan Hero",keyword("trample")).
printed("Stonebrow, Krosan Hero",ability(("Stonebrow, Krosan Hero",1))).
ability(("Stonebrow, Krosan Hero",1),triggered).
lasting(("Stonebrow, Krosan Hero",1)).
continuous(("Stonebrow, Krosan Hero",1),1,filter(target,anything),always).
change(("Stonebrow, Krosan Hero",1),1,boost(2,2)).

card("Stonecloaker").
legal("Stonecloaker").
printed_size("Stonecloaker",3,2).
mana_value("Stonecloaker",3).
cost_symbol("Stonecloaker",1,w).
identity("Stonecloaker",w).
printed("Stonecloaker",type(creature)).
printed("Stonecloaker",subtype(creature,"Gargoyle")).
printed("Stonecloaker",color(w)).
printed("Stonecloaker",keyword("flash")).
printed("Stonecloaker",keyword("flying")).
printed("Stonecloaker",ability(("Stonecloaker",1))).
ability(("Stonecloaker",1),triggered).
printed("Stonecloaker",ability(("Stonecloaker",2))).
ability(("Stonecloaker",2),triggered).
targeted(("Stonecloaker",2)).

card("Stonecoil Serpent").
legal("Stonecoil Serpent").
printed_size("Stonecoil Serpent",0,0).
printed("Stonecoil Serpent",type(artifact)).
printed("Stonecoil Serpent",type(creature)).
printed("Stonecoil Serpent",subtype(creature,"Snake")).
printed("Stonecoil Serpent",keyword("reach")).
printed("Stonecoil Serpent",keyword("trample")).
printed("Stonecoil Serpent",keyword("protection from multicolored")).
printed("Stonecoil Serpent",ability(("Stonecoil Serpent",1))).
ability(("Stonecoil Serpent",1),static).

card("Stonefare Crocodile").
legal("Stonefare Crocodile").
printed_size("Stonefare Crocodile",3,2).
mana_value("Stonefare Crocodile",3).
cost_symbol("Stonefare Crocodile",1,g).
identity("Stonefare Crocodile",b).
identity("Stonefare Crocodile",g).
printed("Stonefare Crocodile",type(creature)).
printed("Stonefare Crocodile",subtype(creature,"Crocodile")).
printed("Stonefare Crocodile",color(g)).
printed("Stonefare Crocodile",ability(("Stonefare Crocodile",1))).
ability(("Stonefare Crocodile",1),activated).
lasting(("Stonefare Crocodile",1)).
on_source(("Stonefare Crocodile",1)).
continuous(("Stonefare Crocodile",1),1,filter(target,anything),always).
change(("Stonefare Crocodile",1),1,add(keyword("lifelink"))).

card("Stoneforge Acolyte").
legal("Stoneforge Acolyte").
printed_size("Stoneforge Acolyte",1,2).
mana_value("Stoneforge Acolyte",1).
cost_symbol("Stoneforge Acolyte",1,w).
identity("Stoneforge Acolyte",w).
printed("Stoneforge Acolyte",type(creature)).
printed("Stoneforge Acolyte",subtype(creature,"Kor")).
printed("Stoneforge Acolyte",subtype(creature,"Artificer")).
printed("Stoneforge Acolyte",subtype(creature,"Ally")).
printed("Stoneforge Acolyte",color(w)).
printed("Stoneforge Acolyte",ability(("Stoneforge Acolyte",1))).
ability(("Stoneforge Acolyte",1),activated).
tap_cost(("Stoneforge Acolyte",1)).

card("Stoneforge Masterwork").
legal("Stoneforge Masterwork").
mana_value("Stoneforge Masterwork",1).
printed("Stoneforge Masterwork",type(artifact)).
printed("Stoneforge Masterwork",subtype(artifact,"Equipment")).
printed("Stoneforge Masterwork",keyword("equip")).
printed("Stoneforge Masterwork",ability(("Stoneforge Masterwork",1))).
ability(("Stoneforge Masterwork",1),static).
unmodelled(("Stoneforge Masterwork",1),size,filter(attached,anything)).
printed("Stoneforge Masterwork",ability(("Stoneforge Masterwork",2))).
ability(("Stoneforge Masterwork",2),activated).
targeted(("Stoneforge Masterwork",2)).

card("Stoneforge Mystic").
legal("Stoneforge Mystic").
printed_size("Stoneforge Mystic",1,2).
mana_value("Stoneforge Mystic",2).
cost_symbol("Stoneforge Mystic",1,w).
identity("Stoneforge Mystic",w).
printed("Stoneforge Mystic",type(creature)).
printed("Stoneforge Mystic",subtype(creature,"Kor")).
printed("Stoneforge Mystic",subtype(creature,"Artificer")).
printed("Stoneforge Mystic",color(w)).
printed("Stoneforge Mystic",ability(("Stoneforge Mystic",1))).
ability(("Stoneforge Mystic",1),triggered).
printed("Stoneforge Mystic",ability(("Stoneforge Mystic",2))).
ability(("Stoneforge Mystic",2),activated).
tap_cost(("Stoneforge Mystic",2)).

card("Stoneforged Blade").
token_card("Stoneforged Blade").
printed("Stoneforged Blade",type(artifact)).
printed("Stoneforged Blade",subtype(artifact,"Equipment")).
printed("Stoneforged Blade",keyword("indestructible")).
printed("Stoneforged Blade",keyword("equip")).
printed("Stoneforged Blade",ability(("Stoneforged Blade",1))).
ability(("Stoneforged Blade",1),static).
continuous(("Stoneforged Blade",1),1,filter(attached,anything),always).
change(("Stoneforged Blade",1),1,boost(5,5)).
change(("Stoneforged Blade",1),1,add(keyword("double strike"))).
printed("Stoneforged Blade",ability(("Stoneforged Blade",2))).
ability(("Stoneforged Blade",2),activated).
targeted(("Stoneforged Blade",2)).

card("Stonefury").
legal("Stonefury").
mana_value("Stonefury",5).
cost_symbol("Stonefury",1,r).
cost_symbol("Stonefury",2,r).
identity("Stonefury",r).
printed("Stonefury",type(instant)).
printed("Stonefury",color(r)).
printed("Stonefury",ability(("Stonefury",1))).
ability(("Stonefury",1),spell).
targeted(("Stonefury",1)).

card("Stonehands").
legal("Stonehands").
mana_value("Stonehands",3).
cost_symbol("Stonehands",1,r).
identity("Stonehands",r).
printed("Stonehands",type(enchantment)).
printed("Stonehands",subtype(enchantment,"Aura")).
printed("Stonehands",color(r)).
printed("Stonehands",keyword("enchant")).
printed("Stonehands",ability(("Stonehands",1))).
ability(("Stonehands",1),static).
printed("Stonehands",ability(("Stonehands",2))).
ability(("Stonehands",2),static).
continuous(("Stonehands",2),1,filter(attached,anything),always).
change(("Stonehands",2),1,boost(0,2)).
printed("Stonehands",ability(("Stonehands",3))).
ability(("Stonehands",3),activated).
lasting(("Stonehands",3)).
continuous(("Stonehands",3),1,filter(target,anything),always).
change(("Stonehands",3),1,boost(1,0)).

card("Stonehewer Giant").
legal("Stonehewer Giant").
printed_size("Stonehewer Giant",4,4).
mana_value("Stonehewer Giant",5).
cost_symbol("Stonehewer Giant",1,w).
cost_symbol("Stonehewer Giant",2,w).
identity("Stonehewer Giant",w).
printed("Stonehewer Giant",type(creature)).
printed("Stonehewer Giant",subtype(creature,"Giant")).
printed("Stonehewer Giant",subtype(creature,"Warrior")).
printed("Stonehewer Giant",color(w)).
printed("Stonehewer Giant",keyword("vigilance")).
printed("Stonehewer Giant",ability(("Stonehewer Giant",1))).
ability(("Stonehewer Giant",1),activated).
tap_cost(("Stonehewer Giant",1)).

card("Stonehewer Giant Avatar").
printed("Stonehewer Giant Avatar",type(vanguard)).
printed("Stonehewer Giant Avatar",ability(("Stonehewer Giant Avatar",1))).
ability(("Stonehewer Giant Avatar",1),triggered).

card("Stonehide Ancient").
printed_size("Stonehide Ancient",6,6).
mana_value("Stonehide Ancient",6).
cost_symbol("Stonehide Ancient",1,g).
cost_symbol("Stonehide Ancient",2,u).
cost_symbol("Stonehide Ancient",3,r).
identity("Stonehide Ancient",u).
identity("Stonehide Ancient",r).
identity("Stonehide Ancient",g).
printed("Stonehide Ancient",type(creature)).
printed("Stonehide Ancient",subtype(creature,"Dragon")).
printed("Stonehide Ancient",color(u)).
printed("Stonehide Ancient",color(r)).
printed("Stonehide Ancient",color(g)).
printed("Stonehide Ancient",keyword("flying")).
printed("Stonehide Ancient",keyword("vigilance")).
printed("Stonehide Ancient",ability(("Stonehide Ancient",1))).
ability(("Stonehide Ancient",1),triggered).
face_of("Stonehide Ancient","Stonehide Ancient // Warning Tremor",1).

card("Stonehoof Chieftain").
legal("Stonehoof Chieftain").
printed_size("Stonehoof Chieftain",8,8).
mana_value("Stonehoof Chieftain",8).
cost_symbol("Stonehoof Chieftain",1,g).
identity("Stonehoof Chieftain",g).
printed("Stonehoof Chieftain",type(creature)).
printed("Stonehoof Chieftain",subtype(creature,"Centaur")).
printed("Stonehoof Chieftain",subtype(creature,"Warrior")).
printed("Stonehoof Chieftain",color(g)).
printed("Stonehoof Chieftain",keyword("trample")).
printed("Stonehoof Chieftain",keyword("indestructible")).
printed("Stonehoof Chieftain",ability(("Stonehoof Chieftain",1))).
ability(("Stonehoof Chieftain",1),triggered).
lasting(("Stonehoof Chieftain",1)).
continuous(("Stonehoof Chieftain",1),1,filter(target,anything),always).
change(("Stonehoof Chieftain",1),1,add(keyword("trample"))).
change(("Stonehoof Chieftain",1),1,add(keyword("indestructible"))).

card("Stonehorn Chanter").
legal("Stonehorn Chanter").
printed_size("Stonehorn Chanter",4,4).
mana_value("Stonehorn Chanter",6).
cost_symbol("Stonehorn Chanter",1,w).
identity("Stonehorn Chanter",w).
printed("Stonehorn Chanter",type(creature)).
printed("Stonehorn Chanter",subtype(creature,"Rhino")).
printed("Stonehorn Chanter",subtype(creature,"Cleric")).
printed("Stonehorn Chanter",color(w)).
printed("Stonehorn Chanter",ability(("Stonehorn Chanter",1))).
ability(("Stonehorn Chanter",1),activated).
lasting(("Stonehorn Chanter",1)).
on_source(("Stonehorn Chanter",1)).
continuous(("Stonehorn Chanter",1),1,filter(target,anything),always).
change(("Stonehorn Chanter",1),1,add(keyword("vigilance"))).
change(("Stonehorn Chanter",1),1,add(keyword("lifelink"))).

card("Stonehorn Dignitary").
legal("Stonehorn Dignitary").
printed_size("Stonehorn Dignitary",1,4).
mana_value("Stonehorn Dignitary",4).
cost_symbol("Stonehorn Dignitary",1,w).
identity("Stonehorn Dignitary",w).
printed("Stonehorn Dignitary",type(creature)).
printed("Stonehorn Dignitary",subtype(creature,"Rhino")).
printed("Stonehorn Dignitary",subtype(creature,"Soldier")).
printed("Stonehorn Dignitary",color(w)).
printed("Stonehorn Dignitary",ability(("Stonehorn Dignitary",1))).
ability(("Stonehorn Dignitary",1),triggered).
targeted(("Stonehorn Dignitary",1)).

card("Stonerise Spirit").
legal("Stonerise Spirit").
printed_size("Stonerise Spirit",1,2).
mana_value("Stonerise Spirit",2).
cost_symbol("Stonerise Spirit",1,w).
identity("Stonerise Spirit",w).
printed("Stonerise Spirit",type(creature)).
printed("Stonerise Spirit",subtype(creature,"Spirit")).
printed("Stonerise Spirit",subtype(creature,"Bird")).
printed("Stonerise Spirit",color(w)).
printed("Stonerise Spirit",keyword("flying")).
printed("Stonerise Spirit",ability(("Stonerise Spirit",1))).
ability(("Stonerise Spirit",1),activated).
targeted(("Stonerise Spirit",1)).
lasting(("Stonerise Spirit",1)).
continuous(("Stonerise Spirit",1),1,filter(target,anything),always).
change(("Stonerise Spirit",1),1,add(keyword("flying"))).

card("Stoneshaker Shaman").
legal("Stoneshaker Shaman").
printed_size("Stoneshaker Shaman",1,1).
mana_value("Stoneshaker Shaman",3).
cost_symbol("Stoneshaker Shaman",1,r).
identity("Stoneshaker Shaman",r).
printed("Stoneshaker Shaman",type(creature)).
printed("Stoneshaker Shaman",subtype(creature,"Human")).
printed("Stoneshaker Shaman",subtype(creature,"Shaman")).
printed("Stoneshaker Shaman",color(r)).
printed("Stoneshaker Shaman",ability(("Stoneshaker Shaman",1))).
ability(("Stoneshaker Shaman",1),triggered).

card("Stoneshock Giant").
legal("Stoneshock Giant").
printed_size("Stoneshock Giant",5,4).
mana_value("Stoneshock Giant",5).
cost_symbol("Stoneshock Giant",1,r).
cost_symbol("Stoneshock Giant",2,r).
identity("Stoneshock Giant",r).
printed("Stoneshock Giant",type(creature)).
printed("Stoneshock Giant",subtype(creature,"Giant")).
printed("Stoneshock Giant",color(r)).
printed("Stoneshock Giant",ability(("Stoneshock Giant",1))).
ability(("Stoneshock Giant",1),activated).
printed("Stoneshock Giant",ability(("Stoneshock Giant",2))).
ability(("Stoneshock Giant",2),triggered).

card("Stoneskin").
legal("Stoneskin").
mana_value("Stoneskin",3).
cost_symbol("Stoneskin",1,w).
identity("Stoneskin",w).
printed("Stoneskin",type(enchantment)).
printed("Stoneskin",subtype(enchantment,"Aura")).
printed("Stoneskin",color(w)).
printed("Stoneskin",keyword("flash")).
printed("Stoneskin",keyword("enchant")).
printed("Stoneskin",ability(("Stoneskin",1))).
ability(("Stoneskin",1),static).
printed("Stoneskin",ability(("Stoneskin",2))).
ability(("Stoneskin",2),static).
continuous(("Stoneskin",2),1,filter(attached,anything),always).
change(("Stoneskin",2),1,boost(0,10)).

card("Stonespeaker Crystal").
legal("Stonespeaker Crystal").
mana_value("Stonespeaker Crystal",4).
printed("Stonespeaker Crystal",type(artifact)).
printed("Stonespeaker Crystal",ability(("Stonespeaker Crystal",1))).
ability(("Stonespeaker Crystal",1),activated).
tap_cost(("Stonespeaker Crystal",1)).
adds(("Stonespeaker Crystal",1),mana(c,2)).
printed("Stonespeaker Crystal",ability(("Stonespeaker Crystal",2))).
ability(("Stonespeaker Crystal",2),activated).
tap_cost(("Stonespeaker Crystal",2)).
targeted(("Stonespeaker Crystal",2)).

card("Stonesplitter Bolt").
legal("Stonesplitter Bolt").
mana_value("Stonesplitter Bolt",1).
cost_symbol("Stonesplitter Bolt",1,r).
identity("Stonesplitter Bolt",r).
printed("Stonesplitter Bolt",type(instant)).
printed("Stonesplitter Bolt",color(r)).
printed("Stonesplitter Bolt",keyword("bargain")).
printed("Stonesplitter Bolt",ability(("Stonesplitter Bolt",1))).
ability(("Stonesplitter Bolt",1),spell).
targeted(("Stonesplitter Bolt",1)).

card("Stonewing Antagonizer").
legal("Stonewing Antagonizer").
printed_size("Stonewing Antagonizer",4,2).
mana_value("Stonewing Antagonizer",1).
printed("Stonewing Antagonizer",type(artifact)).
printed("Stonewing Antagonizer",type(creature)).
printed("Stonewing Antagonizer",subtype(creature,"Gargoyle")).
printed("Stonewing Antagonizer",subtype(creature,"Horror")).
printed("Stonewing Antagonizer",keyword("flying")).
face_of("Stonewing Antagonizer","Thraben Gargoyle // Stonewing Antagonizer",2).

card("Stonewise Fortifier").
legal("Stonewise Fortifier").
printed_size("Stonewise Fortifier",2,2).
mana_value("Stonewise Fortifier",2).
cost_symbol("Stonewise Fortifier",1,w).
identity("Stonewise Fortifier",w).
printed("Stonewise Fortifier",type(creature)).
printed("Stonewise Fortifier",subtype(creature,"Human")).
printed("Stonewise Fortifier",subtype(creature,"Wizard")).
printed("Stonewise Fortifier",color(w)).
printed("Stonewise Fortifier",ability(("Stonewise Fortifier",1))).
ability(("Stonewise Fortifier",1),activated).
targeted(("Stonewise Fortifier",1)).

card("Stonewood Invocation").
legal("Stonewood Invocation").
mana_value("Stonewood Invocation",4).
cost_symbol("Stonewood Invocation",1,g).
identity("Stonewood Invocation",g).
printed("Stonewood Invocation",type(instant)).
printed("Stonewood Invocation",color(g)).
printed("Stonewood Invocation",keyword("split second")).
printed("Stonewood Invocation",ability(("Stonewood Invocation",1))).
ability(("Stonewood Invocation",1),spell).
targeted(("Stonewood Invocation",1)).
lasting(("Stonewood Invocation",1)).
continuous(("Stonewood Invocation",1),1,filter(target,anything),always).
change(("Stonewood Invocation",1),1,boost(5,5)).
change(("Stonewood Invocation",1),1,add(keyword("shroud"))).

card("Stonewood Invoker").
legal("Stonewood Invoker").
printed_size("Stonewood Invoker",2,2).
mana_value("Stonewood Invoker",2).
cost_symbol("Stonewood Invoker",1,g).
identity("Stonewood Invoker",g).
printed("Stonewood Invoker",type(creature)).
printed("Stonewood Invoker",subtype(creature,"Elf")).
printed("Stonewood Invoker",subtype(creature,"Mutant")).
printed("Stonewood Invoker",color(g)).
printed("Stonewood Invoker",ability(("Stonewood Invoker",1))).
ability(("Stonewood Invoker",1),activated).
lasting(("Stonewood Invoker",1)).
on_source(("Stonewood Invoker",1)).
continuous(("Stonewood Invoker",1),1,filter(target,anything),always).
change(("Stonewood Invoker",1),1,boost(5,5)).

card("Stonework Packbeast").
legal("Stonework Packbeast").
printed_size("Stonework Packbeast",2,1).
mana_value("Stonework Packbeast",2).
printed("Stonework Packbeast",type(artifact)).
printed("Stonework Packbeast",type(creature)).
printed("Stonework Packbeast",subtype(creature,"Beast")).
printed("Stonework Packbeast",ability(("Stonework Packbeast",1))).
ability(("Stonework Packbeast",1),static).
printed("Stonework Packbeast",subtype(creature,"Cleric")).
printed("Stonework Packbeast",subtype(creature,"Rogue")).
printed("Stonework Packbeast",subtype(creature,"Warrior")).
printed("Stonework Packbeast",subtype(creature,"Wizard")).
printed("Stonework Packbeast",ability(("Stonework Packbeast",2))).
ability(("Stonework Packbeast",2),activated).
adds(("Stonework Packbeast",2),mana(any_color,1)).

card("Stonework Puma").
legal("Stonework Puma").
printed_size("Stonework Puma",2,2).
mana_value("Stonework Puma",3).
printed("Stonework Puma",type(artifact)).
printed("Stonework Puma",type(creature)).
printed("Stonework Puma",subtype(creature,"Cat")).
printed("Stonework Puma",subtype(creature,"Ally")).

card("Stonewright").
legal("Stonewright").
printed_size("Stonewright",1,1).
mana_value("Stonewright",1).
cost_symbol("Stonewright",1,r).
identity("Stonewright",r).
printed("Stonewright",type(creature)).
printed("Stonewright",subtype(creature,"Human")).
printed("Stonewright",subtype(creature,"Shaman")).
printed("Stonewright",color(r)).
printed("Stonewright",keyword("soulbond")).
printed("Stonewright",ability(("Stonewright",1))).
ability(("Stonewright",1),static).
unmodelled(("Stonewright",1),nonmana_abilities,filter(battlefield(everyone),anything)).

card("Stony Silence").
legal("Stony Silence").
mana_value("Stony Silence",2).
cost_symbol("Stony Silence",1,w).
identity("Stony Silence",w).
printed("Stony Silence",type(enchantment)).
printed("Stony Silence",color(w)).
printed("Stony Silence",ability(("Stony Silence",1))).
ability(("Stony Silence",1),static).

card("Stony Strength").
legal("Stony Strength").
mana_value("Stony Strength",1).
cost_symbol("Stony Strength",1,g).
identity("Stony Strength",g).
printed("Stony Strength",type(instant)).
printed("Stony Strength",color(g)).
printed("Stony Strength",ability(("Stony Strength",1))).
ability(("Stony Strength",1),spell).
targeted(("Stony Strength",1)).

card("Stonybrook Angler").
legal("Stonybrook Angler").
printed_size("Stonybrook Angler",1,2).
mana_value("Stonybrook Angler",2).
cost_symbol("Stonybrook Angler",1,u).
identity("Stonybrook Angler",u).
printed("Stonybrook Angler",type(creature)).
printed("Stonybrook Angler",subtype(creature,"Merfolk")).
printed("Stonybrook Angler",subtype(creature,"Wizard")).
printed("Stonybrook Angler",color(u)).
printed("Stonybrook Angler",ability(("Stonybrook Angler",1))).
ability(("Stonybrook Angler",1),activated).
tap_cost(("Stonybrook Angler",1)).
targeted(("Stonybrook Angler",1)).

card("Stonybrook Banneret").
legal("Stonybrook Banneret").
printed_size("Stonybrook Banneret",1,1).
mana_value("Stonybrook Banneret",2).
cost_symbol("Stonybrook Banneret",1,u).
identity("Stonybrook Banneret",u).
printed("Stonybrook Banneret",type(creature)).
printed("Stonybrook Banneret",subtype(creature,"Merfolk")).
printed("Stonybrook Banneret",subtype(creature,"Wizard")).
printed("Stonybrook Banneret",color(u)).
printed("Stonybrook Banneret",keyword("islandwalk")).
printed("Stonybrook Banneret",ability(("Stonybrook Banneret",1))).
ability(("Stonybrook Banneret",1),static).

card("Stonybrook Schoolmaster").
legal("Stonybrook Schoolmaster").
printed_size("Stonybrook Schoolmaster",1,2).
mana_value("Stonybrook Schoolmaster",3).
cost_symbol("Stonybrook Schoolmaster",1,w).
identity("Stonybrook Schoolmaster",w).
printed("Stonybrook Schoolmaster",type(creature)).
printed("Stonybrook Schoolmaster",subtype(creature,"Merfolk")).
printed("Stonybrook Schoolmaster",subtype(creature,"Wizard")).
printed("Stonybrook Schoolmaster",color(w)).
printed("Stonybrook Schoolmaster",ability(("Stonybrook Schoolmaster",1))).
ability(("Stonybrook Schoolmaster",1),triggered).

card("Stop Cold").
legal("Stop Cold").
mana_value("Stop Cold",4).
cost_symbol("Stop Cold",1,u).
identity("Stop Cold",u).
printed("Stop Cold",type(enchantment)).
printed("Stop Cold",subtype(enchantment,"Aura")).
printed("Stop Cold",color(u)).
printed("Stop Cold",keyword("flash")).
printed("Stop Cold",keyword("enchant")).
printed("Stop Cold",ability(("Stop Cold",1))).
ability(("Stop Cold",1),static).
printed("Stop Cold",ability(("Stop Cold",2))).
ability(("Stop Cold",2),triggered).
printed("Stop Cold",ability(("Stop Cold",3))).
ability(("Stop Cold",3),static).
continuous(("Stop Cold",3),1,filter(attached,anything),always).
change(("Stop Cold",3),1,clear(abilities)).

card("Stop That").
mana_value("Stop That",1).
cost_symbol("Stop That",1,b).
identity("Stop That",b).
printed("Stop That",type(instant)).
printed("Stop That",color(b)).
printed("Stop That",ability(("Stop That",1))).
ability(("Stop That",1),spell).
targeted(("Stop That",1)).

card("Storage Matrix").
legal("Storage Matrix").
mana_value("Storage Matrix",3).
printed("Storage Matrix",type(artifact)).
printed("Storage Matrix",ability(("Storage Matrix",1))).
ability(("Storage Matrix",1),static).

card("Storm Caller").
legal("Storm Caller").
printed_size("Storm Caller",3,2).
mana_value("Storm Caller",3).
cost_symbol("Storm Caller",1,r).
identity("Storm Caller",r).
printed("Storm Caller",type(creature)).
printed("Storm Caller",subtype(creature,"Ogre")).
printed("Storm Caller",subtype(creature,"Shaman")).
printed("Storm Caller",color(r)).
printed("Storm Caller",ability(("Storm Caller",1))).
ability(("Storm Caller",1),triggered).

card("Storm Cauldron").
legal("Storm Cauldron").
mana_value("Storm Cauldron",5).
printed("Storm Cauldron",type(artifact)).
printed("Storm Cauldron",ability(("Storm Cauldron",1))).
ability(("Storm Cauldron",1),static).
printed("Storm Cauldron",ability(("Storm Cauldron",2))).
ability(("Storm Cauldron",2),triggered).
tap_trigger(("Storm Cauldron",2),filter(battlefield(everyone),type(land)),always,tapped).

card("Storm-Charged Slasher").
legal("Storm-Charged Slasher").
printed_size("Storm-Charged Slasher",3,4).
mana_value("Storm-Charged Slasher",3).
identity("Storm-Charged Slasher",r).
printed("Storm-Charged Slasher",type(creature)).
printed("Storm-Charged Slasher",subtype(creature,"Werewolf")).
printed("Storm-Charged Slasher",color(r)).
printed("Storm-Charged Slasher",keyword("nightbound")).
printed("Storm-Charged Slasher",ability(("Storm-Charged Slasher",1))).
ability(("Storm-Charged Slasher",1),triggered).
targeted(("Storm-Charged Slasher",1)).
lasting(("Storm-Charged Slasher",1)).
continuous(("Storm-Charged Slasher",1),1,filter(target,anything),always).
change(("Storm-Charged Slasher",1),1,boost(2,0)).
change(("Storm-Charged Slasher",1),1,add(keyword("trample"))).
change(("Storm-Charged Slasher",1),1,add(keyword("haste"))).
face_of("Storm-Charged Slasher","Reckless Stormseeker // Storm-Charged Slasher",2).

card("Storm Crow").
legal("Storm Crow").
printed_size("Storm Crow",1,2).
mana_value("Storm Crow",2).
cost_symbol("Storm Crow",1,u).
identity("Storm Crow",u).
printed("Storm Crow",type(creature)).
printed("Storm Crow",subtype(creature,"Bird")).
printed("Storm Crow",color(u)).
printed("Storm Crow",keyword("flying")).

card("Storm Crow Token").
true_name("Storm Crow Token","Storm Crow").
token_card("Storm Crow Token").
printed_size("Storm Crow Token",1,2).
identity("Storm Crow Token",u).
printed("Storm Crow Token",type(creature)).
printed("Storm Crow Token",subtype(creature,"Bird")).
printed("Storm Crow Token",color(u)).
printed("Storm Crow Token",keyword("flying")).

card("Storm Elemental").
legal("Storm Elemental").
printed_size("Storm Elemental",3,4).
mana_value("Storm Elemental",6).
cost_symbol("Storm Elemental",1,u).
identity("Storm Elemental",u).
printed("Storm Elemental",type(creature)).
printed("Storm Elemental",subtype(creature,"Elemental")).
printed("Storm Elemental",color(u)).
printed("Storm Elemental",keyword("flying")).
printed("Storm Elemental",ability(("Storm Elemental",1))).
ability(("Storm Elemental",1),activated).
targeted(("Storm Elemental",1)).
printed("Storm Elemental",ability(("Storm Elemental",2))).
ability(("Storm Elemental",2),activated).
lasting(("Storm Elemental",2)).
on_source(("Storm Elemental",2)).
continuous(("Storm Elemental",2),1,filter(target,anything),always).
change(("Storm Elemental",2),1,boost(1,1)).

card("Storm Entity").
legal("Storm Entity").
printed_size("Storm Entity",1,1).
mana_value("Storm Entity",2).
cost_symbol("Storm Entity",1,r).
identity("Storm Entity",r).
printed("Storm Entity",type(creature)).
printed("Storm Entity",subtype(creature,"Elemental")).
printed("Storm Entity",color(r)).
printed("Storm Entity",keyword("haste")).
printed("Storm Entity",ability(("Storm Entity",1))).
ability(("Storm Entity",1),static).

card("Storm Fleet Aerialist").
legal("Storm Fleet Aerialist").
printed_size("Storm Fleet Aerialist",1,2).
mana_value("Storm Fleet Aerialist",2).
cost_symbol("Storm Fleet Aerialist",1,u).
identity("Storm Fleet Aerialist",u).
printed("Storm Fleet Aerialist",type(creature)).
printed("Storm Fleet Aerialist",subtype(creature,"Human")).
printed("Storm Fleet Aerialist",subtype(creature,"Pirate")).
printed("Storm Fleet Aerialist",color(u)).
printed("Storm Fleet Aerialist",keyword("flying")).
printed("Storm Fleet Aerialist",ability(("Storm Fleet Aerialist",1))).
ability(("Storm Fleet Aerialist",1),static).

card("Storm Fleet Arsonist").
legal("Storm Fleet Arsonist").
printed_size("Storm Fleet Arsonist",4,4).
mana_value("Storm Fleet Arsonist",5).
cost_symbol("Storm Fleet Arsonist",1,r).
identity("Storm Fleet Arsonist",r).
printed("Storm Fleet Arsonist",type(creature)).
printed("Storm Fleet Arsonist",subtype(creature,"Orc")).
printed("Storm Fleet Arsonist",subtype(creature,"Pirate")).
printed("Storm Fleet Arsonist",color(r)).
printed("Storm Fleet Arsonist",ability(("Storm Fleet Arsonist",1))).
ability(("Storm Fleet Arsonist",1),triggered).
targeted(("Storm Fleet Arsonist",1)).

card("Storm Fleet Negotiator").
legal("Storm Fleet Negotiator").
printed_size("Storm Fleet Negotiator",2,2).
mana_value("Storm Fleet Negotiator",3).
cost_symbol("Storm Fleet Negotiator",1,u).
identity("Storm Fleet Negotiator",u).
printed("Storm Fleet Negotiator",type(creature)).
printed("Storm Fleet Negotiator",subtype(creature,"Siren")).
printed("Storm Fleet Negotiator",subtype(creature,"Pirate")).
printed("Storm Fleet Negotiator",color(u)).
printed("Storm Fleet Negotiator",keyword("flying")).
printed("Storm Fleet Negotiator",ability(("Storm Fleet Negotiator",1))).
ability(("Storm Fleet Negotiator",1),triggered).

card("Storm Fleet Pyromancer").
legal("Storm Fleet Pyromancer").
printed_size("Storm Fleet Pyromancer",3,2).
mana_value("Storm Fleet Pyromancer",5).
cost_symbol("Storm Fleet Pyromancer",1,r).
identity("Storm Fleet Pyromancer",r).
printed("Storm Fleet Pyromancer",type(creature)).
printed("Storm Fleet Pyromancer",subtype(creature,"Human")).
printed("Storm Fleet Pyromancer",subtype(creature,"Pirate")).
printed("Storm Fleet Pyromancer",subtype(creature,"Wizard")).
printed("Storm Fleet Pyromancer",color(r)).
printed("Storm Fleet Pyromancer",ability(("Storm Fleet Pyromancer",1))).
ability(("Storm Fleet Pyromancer",1),triggered).
targeted(("Storm Fleet Pyromancer",1)).

card("Storm Fleet Sprinter").
legal("Storm Fleet Sprinter").
printed_size("Storm Fleet Sprinter",2,2).
mana_value("Storm Fleet Sprinter",3).
cost_symbol("Storm Fleet Sprinter",1,u).
cost_symbol("Storm Fleet Sprinter",2,r).
identity("Storm Fleet Sprinter",u).
identity("Storm Fleet Sprinter",r).
printed("Storm Fleet Sprinter",type(creature)).
printed("Storm Fleet Sprinter",subtype(creature,"Human")).
printed("Storm Fleet Sprinter",subtype(creature,"Pirate")).
printed("Storm Fleet Sprinter",color(u)).
printed("Storm Fleet Sprinter",color(r)).
printed("Storm Fleet Sprinter",keyword("haste")).
printed("Storm Fleet Sprinter",ability(("Storm Fleet Sprinter",1))).
ability(("Storm Fleet Sprinter",1),static).

card("Storm Fleet Spy").
legal("Storm Fleet Spy").
printed_size("Storm Fleet Spy",2,2).
mana_value("Storm Fleet Spy",3).
cost_symbol("Storm Fleet Spy",1,u).
identity("Storm Fleet Spy",u).
printed("Storm Fleet Spy",type(creature)).
printed("Storm Fleet Spy",subtype(creature,"Human")).
printed("Storm Fleet Spy",subtype(creature,"Pirate")).
printed("Storm Fleet Spy",color(u)).
printed("Storm Fleet Spy",ability(("Storm Fleet Spy",1))).
ability(("Storm Fleet Spy",1),triggered).

card("Storm Fleet Swashbuckler").
legal("Storm Fleet Swashbuckler").
printed_size("Storm Fleet Swashbuckler",2,2).
mana_value("Storm Fleet Swashbuckler",2).
cost_symbol("Storm Fleet Swashbuckler",1,r).
identity("Storm Fleet Swashbuckler",r).
printed("Storm Fleet Swashbuckler",type(creature)).
printed("Storm Fleet Swashbuckler",subtype(creature,"Human")).
printed("Storm Fleet Swashbuckler",subtype(creature,"Pirate")).
printed("Storm Fleet Swashbuckler",color(r)).
printed("Storm Fleet Swashbuckler",keyword("ascend")).
printed("Storm Fleet Swashbuckler",ability(("Storm Fleet Swashbuckler",1))).
ability(("Storm Fleet Swashbuckler",1),static).
continuous(("Storm Fleet Swashbuckler",1),1,filter(self,anything),at_least(stat(you,"citys_blessing"),1)).
change(("Storm Fleet Swashbuckler",1),1,add(keyword("double strike"))).

card("Storm, Force of Nature").
printed_size("Storm, Force of Nature",3,4).
mana_value("Storm, Force of Nature",4).
cost_symbol("Storm, Force of Nature",1,g).
cost_symbol("Storm, Force of Nature",2,u).
cost_symbol("Storm, Force of Nature",3,r).
identity("Storm, Force of Nature",u).
identity("Storm, Force of Nature",r).
identity("Storm, Force of Nature",g).
printed("Storm, Force of Nature",supertype(legendary)).
printed("Storm, Force of Nature",type(creature)).
printed("Storm, Force of Nature",subtype(creature,"Mutant")).
printed("Storm, Force of Nature",subtype(creature,"Hero")).
printed("Storm, Force of Nature",color(u)).
printed("Storm, Force of Nature",color(r)).
printed("Storm, Force of Nature",color(g)).
printed("Storm, Force of Nature",keyword("flying")).
printed("Storm, Force of Nature",keyword("vigilance")).
printed("Storm, Force of Nature",ability(("Storm, Force of Nature",1))).
ability(("Storm, Force of Nature",1),triggered).
lasting(("Storm, Force of Nature",1)).
unmodelled(("Storm, Force of Nature",1),keyword("storm"),filter(target,anything)).

card("Storm Front").
legal("Storm Front").
mana_value("Storm Front",1).
cost_symbol("Storm Front",1,g).
identity("Storm Front",g).
printed("Storm Front",type(enchantment)).
printed("Storm Front",color(g)).
printed("Storm Front",ability(("Storm Front",1))).
ability(("Storm Front",1),activated).
targeted(("Storm Front",1)).

card("Storm God's Oracle").
legal("Storm God's Oracle").
printed_size("Storm God's Oracle",1,3).
mana_value("Storm God's Oracle",3).
cost_symbol("Storm God's Oracle",1,u).
cost_symbol("Storm God's Oracle",2,r).
identity("Storm God's Oracle",u).
identity("Storm God's Oracle",r).
printed("Storm God's Oracle",type(enchantment)).
printed("Storm God's Oracle",type(creature)).
printed("Storm God's Oracle",subtype(creature,"Human")).
printed("Storm God's Oracle",subtype(creature,"Shaman")).
printed("Storm God's Oracle",color(u)).
printed("Storm God's Oracle",color(r)).
printed("Storm God's Oracle",ability(("Storm God's Oracle",1))).
ability(("Storm God's Oracle",1),activated).
lasting(("Storm God's Oracle",1)).
on_source(("Storm God's Oracle",1)).
continuous(("Storm God's Oracle",1),1,filter(target,anything),always).
change(("Storm God's Oracle",1),1,boost(1,-1)).
printed("Storm God's Oracle",ability(("Storm God's Oracle",2))).
ability(("Storm God's Oracle",2),triggered).
targeted(("Storm God's Oracle",2)).

card("Storm Herald").
legal("Storm Herald").
printed_size("Storm Herald",3,2).
mana_value("Storm Herald",3).
cost_symbol("Storm Herald",1,r).
identity("Storm Herald",r).
printed("Storm Herald",type(creature)).
printed("Storm Herald",subtype(creature,"Human")).
printed("Storm Herald",subtype(creature,"Shaman")).
printed("Storm Herald",color(r)).
printed("Storm Herald",keyword("haste")).
printed("Storm Herald",ability(("Storm Herald",1))).
ability(("Storm Herald",1),triggered).

card("Storm Herd").
legal("Storm Herd").
mana_value("Storm Herd",10).
cost_symbol("Storm Herd",1,w).
cost_symbol("Storm Herd",2,w).
identity("Storm Herd",w).
printed("Storm Herd",type(sorcery)).
printed("Storm Herd",color(w)).
printed("Storm Herd",ability(("Storm Herd",1))).
ability(("Storm Herd",1),spell).

card("Storm-Kiln Artist").
legal("Storm-Kiln Artist").
printed_size("Storm-Kiln Artist",2,2).
mana_value("Storm-Kiln Artist",4).
cost_symbol("Storm-Kiln Artist",1,r).
identity("Storm-Kiln Artist",r).
printed("Storm-Kiln Artist",type(creature)).
printed("Storm-Kiln Artist",subtype(creature,"Dwarf")).
printed("Storm-Kiln Artist",subtype(creature,"Shaman")).
printed("Storm-Kiln Artist",color(r)).
printed("Storm-Kiln Artist",ability(("Storm-Kiln Artist",1))).
ability(("Storm-Kiln Artist",1),static).
continuous(("Storm-Kiln Artist",1),1,filter(self,anything),always).
change(("Storm-Kiln Artist",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).
printed("Storm-Kiln Artist",ability(("Storm-Kiln Artist",2))).
ability(("Storm-Kiln Artist",2),triggered).

card("Storm King's Thunder").
legal("Storm King's Thunder").
mana_value("Storm King's Thunder",3).
cost_symbol("Storm King's Thunder",1,r).
cost_symbol("Storm King's Thunder",2,r).
cost_symbol("Storm King's Thunder",3,r).
identity("Storm King's Thunder",r).
printed("Storm King's Thunder",type(instant)).
printed("Storm King's Thunder",color(r)).
printed("Storm King's Thunder",ability(("Storm King's Thunder",1))).
ability(("Storm King's Thunder",1),spell).

card("Storm of Forms").
legal("Storm of Forms").
mana_value("Storm of Forms",4).
cost_symbol("Storm of Forms",1,u).
identity("Storm of Forms",u).
printed("Storm of Forms",type(instant)).
printed("Storm of Forms",color(u)).
printed("Storm of Forms",ability(("Storm of Forms",1))).
ability(("Storm of Forms",1),triggered).
printed("Storm of Forms",ability(("Storm of Forms",2))).
ability(("Storm of Forms",2),spell).
targeted(("Storm of Forms",2)).

card("Storm of Memories").
mana_value("Storm of Memories",5).
cost_symbol("Storm of Memories",1,r).
cost_symbol("Storm of Memories",2,r).
cost_symbol("Storm of Memories",3,r).
identity("Storm of Memories",r).
printed("Storm of Memories",type(sorcery)).
printed("Storm of Memories",color(r)).
printed("Storm of Memories",keyword("storm")).
printed("Storm of Memories",ability(("Storm of Memories",1))).
ability(("Storm of Memories",1),spell).

card("Storm of Saruman").
legal("Storm of Saruman").
mana_value("Storm of Saruman",6).
cost_symbol("Storm of Saruman",1,u).
cost_symbol("Storm of Saruman",2,u).
identity("Storm of Saruman",u).
printed("Storm of Saruman",type(enchantment)).
printed("Storm of Saruman",color(u)).
printed("Storm of Saruman",keyword("ward")).
printed("Storm of Saruman",ability(("Storm of Saruman",1))).
ability(("Storm of Saruman",1),triggered).
lasting(("Storm of Saruman",1)).
unmodelled(("Storm of Saruman",1),supertype(legendary),filter(battlefield(everyone),anything)).

card("Storm of Souls").
legal("Storm of Souls").
mana_value("Storm of Souls",6).
cost_symbol("Storm of Souls",1,w).
cost_symbol("Storm of Souls",2,w).
identity("Storm of Souls",w).
printed("Storm of Souls",type(sorcery)).
printed("Storm of Souls",color(w)).
printed("Storm of Souls",ability(("Storm of Souls",1))).
ability(("Storm of Souls",1),spell).
lasting(("Storm of Souls",1)).
continuous(("Storm of Souls",1),1,filter(target,anything),always).
change(("Storm of Souls",1),1,add(subtype(creature,"Spirit"))).
change(("Storm of Souls",1),1,set_size(1,1)).
change(("Storm of Souls",1),1,add(keyword("flying"))).

card("Storm of Steel").
mana_value("Storm of Steel",4).
cost_symbol("Storm of Steel",1,r).
identity("Storm of Steel",r).
printed("Storm of Steel",type(sorcery)).
printed("Storm of Steel",color(r)).
printed("Storm of Steel",ability(("Storm of Steel",1))).
ability(("Storm of Steel",1),spell).
targeted(("Storm of Steel",1)).

card("Storm, Queen of Wakanda").
printed_size("Storm, Queen of Wakanda",4,5).
mana_value("Storm, Queen of Wakanda",5).
cost_symbol("Storm, Queen of Wakanda",1,g).
cost_symbol("Storm, Queen of Wakanda",2,w).
identity("Storm, Queen of Wakanda",w).
identity("Storm, Queen of Wakanda",g).
printed("Storm, Queen of Wakanda",supertype(legendary)).
printed("Storm, Queen of Wakanda",type(creature)).
printed("Storm, Queen of Wakanda",subtype(creature,"Mutant")).
printed("Storm, Queen of Wakanda",subtype(creature,"Noble")).
printed("Storm, Queen of Wakanda",subtype(creature,"Hero")).
printed("Storm, Queen of Wakanda",color(w)).
printed("Storm, Queen of Wakanda",color(g)).
printed("Storm, Queen of Wakanda",keyword("flying")).
printed("Storm, Queen of Wakanda",ability(("Storm, Queen of Wakanda",1))).
ability(("Storm, Queen of Wakanda",1),triggered).
targeted(("Storm, Queen of Wakanda",1)).
lasting(("Storm, Queen of Wakanda",1)).
continuous(("Storm, Queen of Wakanda",1),1,filter(target,anything),always).
change(("Storm, Queen of Wakanda",1),1,add(keyword("flying"))).
unmodelled(("Storm, Queen of Wakanda",1),size,filter(target,anything)).
printed("Storm, Queen of Wakanda",ability(("Storm, Queen of Wakanda",2))).
ability(("Storm, Queen of Wakanda",2),triggered).

card("Storm Reading").
legal("Storm Reading").
mana_value("Storm Reading",7).
cost_symbol("Storm Reading",1,u).
cost_symbol("Storm Reading",2,u).
identity("Storm Reading",u).
printed("Storm Reading",type(instant)).
printed("Storm Reading",subtype(instant,"Adventure")).
printed("Storm Reading",color(u)).
printed("Storm Reading",ability(("Storm Reading",1))).
ability(("Storm Reading",1),spell).
face_of("Storm Reading","Galvanic Giant // Storm Reading",2).

card("Storm Sculptor").
legal("Storm Sculptor").
printed_size("Storm Sculptor",3,2).
mana_value("Storm Sculptor",4).
cost_symbol("Storm Sculptor",1,u).
identity("Storm Sculptor",u).
printed("Storm Sculptor",type(creature)).
printed("Storm Sculptor",subtype(creature,"Merfolk")).
printed("Storm Sculptor",subtype(creature,"Wizard")).
printed("Storm Sculptor",color(u)).
printed("Storm Sculptor",ability(("Storm Sculptor",1))).
ability(("Storm Sculptor",1),static).
printed("Storm Sculptor",ability(("Storm Sculptor",2))).
ability(("Storm Sculptor",2),triggered).

card("Storm Seeker").
legal("Storm Seeker").
mana_value("Storm Seeker",4).
cost_symbol("Storm Seeker",1,g).
identity("Storm Seeker",g).
printed("Storm Seeker",type(instant)).
printed("Storm Seeker",color(g)).
printed("Storm Seeker",ability(("Storm Seeker",1))).
ability(("Storm Seeker",1),spell).
targeted(("Storm Seeker",1)).

card("Storm, Shaker of Skies").
printed_size("Storm, Shaker of Skies",4,3).
mana_value("Storm, Shaker of Skies",6).
cost_symbol("Storm, Shaker of Skies",1,g).
cost_symbol("Storm, Shaker of Skies",2,g).
identity("Storm, Shaker of Skies",g).
printed("Storm, Shaker of Skies",supertype(legendary)).
printed("Storm, Shaker of Skies",type(creature)).
printed("Storm, Shaker of Skies",subtype(creature,"Mutant")).
printed("Storm, Shaker of Skies",subtype(creature,"Hero")).
printed("Storm, Shaker of Skies",color(g)).
printed("Storm, Shaker of Skies",keyword("flying")).
printed("Storm, Shaker of Skies",ability(("Storm, Shaker of Skies",1))).
ability(("Storm, Shaker of Skies",1),triggered).
targeted(("Storm, Shaker of Skies",1)).

card("Storm Shaman").
legal("Storm Shaman").
printed_size("Storm Shaman",0,4).
mana_value("Storm Shaman",3).
cost_symbol("Storm Shaman",1,r).
identity("Storm Shaman",r).
printed("Storm Shaman",type(creature)).
printed("Storm Shaman",subtype(creature,"Human")).
printed("Storm Shaman",subtype(creature,"Cleric")).
printed("Storm Shaman",subtype(creature,"Shaman")).
printed("Storm Shaman",color(r)).
printed("Storm Shaman",ability(("Storm Shaman",1))).
ability(("Storm Shaman",1),activated).
lasting(("Storm Shaman",1)).
on_source(("Storm Shaman",1)).
continuous(("Storm Shaman",1),1,filter(target,anything),always).
change(("Storm Shaman",1),1,boost(1,0)).

card("Storm Skreelix").
legal("Storm Skreelix").
printed_size("Storm Skreelix",2,4).
mana_value("Storm Skreelix",5).
cost_symbol("Storm Skreelix",1,u).
cost_symbol("Storm Skreelix",2,r).
identity("Storm Skreelix",u).
identity("Storm Skreelix",r).
printed("Storm Skreelix",type(creature)).
printed("Storm Skreelix",subtype(creature,"Drake")).
printed("Storm Skreelix",subtype(creature,"Horror")).
printed("Storm Skreelix",color(u)).
printed("Storm Skreelix",color(r)).
printed("Storm Skreelix",keyword("flying")).
printed("Storm Skreelix",ability(("Storm Skreelix",1))).
ability(("Storm Skreelix",1),static).
printed("Storm Skreelix",ability(("Storm Skreelix",2))).
ability(("Storm Skreelix",2),triggered).
lasting(("Storm Skreelix",2)).
on_source(("Storm Skreelix",2)).
continuous(("Storm Skreelix",2),1,filter(target,anything),always).
change(("Storm Skreelix",2),1,boost(2,0)).

card("Storm Spirit").
legal("Storm Spirit").
printed_size("Storm Spirit",3,3).
mana_value("Storm Spirit",6).
cost_symbol("Storm Spirit",1,g).
cost_symbol("Storm Spirit",2,w).
cost_symbol("Storm Spirit",3,u).
identity("Storm Spirit",w).
identity("Storm Spirit",u).
identity("Storm Spirit",g).
printed("Storm Spirit",type(creature)).
printed("Storm Spirit",subtype(creature,"Elemental")).
printed("Storm Spirit",subtype(creature,"Spirit")).
printed("Storm Spirit",color(w)).
printed("Storm Spirit",color(u)).
printed("Storm Spirit",color(g)).
printed("Storm Spirit",keyword("flying")).
printed("Storm Spirit",ability(("Storm Spirit",1))).
ability(("Storm Spirit",1),activated).
tap_cost(("Storm Spirit",1)).
targeted(("Storm Spirit",1)).

card("Storm Strike").
legal("Storm Strike").
mana_value("Storm Strike",1).
cost_symbol("Storm Strike",1,r).
identity("Storm Strike",r).
printed("Storm Strike",type(instant)).
printed("Storm Strike",color(r)).
printed("Storm Strike",ability(("Storm Strike",1))).
ability(("Storm Strike",1),spell).
targeted(("Storm Strike",1)).
lasting(("Storm Strike",1)).
continuous(("Storm Strike",1),1,filter(target,anything),always).
change(("Storm Strike",1),1,boost(1,0)).
change(("Storm Strike",1),1,add(keyword("first strike"))).

card("Storm the Citadel").
legal("Storm the Citadel").
mana_value("Storm the Citadel",5).
cost_symbol("Storm the Citadel",1,g).
identity("Storm the Citadel",g).
printed("Storm the Citadel",type(sorcery)).
printed("Storm the Citadel",color(g)).
printed("Storm the Citadel",ability(("Storm the Citadel",1))).
ability(("Storm the Citadel",1),spell).
lasting(("Storm the Citadel",1)).
ability(("Storm the Citadel",2),triggered).
targeted(("Storm the Citadel",2)).
continuous(("Storm the Citadel",1),1,filter(battlefield(you),type(creature)),always).
change(("Storm the Citadel",1),1,boost(2,2)).
change(("Storm the Citadel",1),1,add(ability(("Storm the Citadel",2)))).

card("Storm the Festival").
legal("Storm the Festival").
mana_value("Storm the Festival",6).
cost_symbol("Storm the Festival",1,g).
cost_symbol("Storm the Festival",2,g).
cost_symbol("Storm the Festival",3,g).
identity("Storm the Festival",g).
printed("Storm the Festival",type(sorcery)).
printed("Storm the Festival",color(g)).
printed("Storm the Festival",keyword("flashback")).
printed("Storm the Festival",ability(("Storm the Festival",1))).
ability(("Storm the Festival",1),spell).

card("Storm the Seedcore").
legal("Storm the Seedcore").
mana_value("Storm the Seedcore",4).
cost_symbol("Storm the Seedcore",1,g).
cost_symbol("Storm the Seedcore",2,g).
identity("Storm the Seedcore",g).
printed("Storm the Seedcore",type(sorcery)).
printed("Storm the Seedcore",color(g)).
printed("Storm the Seedcore",ability(("Storm the Seedcore",1))).
ability(("Storm the Seedcore",1),spell).
targeted(("Storm the Seedcore",1)).
lasting(("Storm the Seedcore",1)).
continuous(("Storm the Seedcore",1),1,filter(battlefield(you),type(creature)),always).
change(("Storm the Seedcore",1),1,add(keyword("vigilance"))).
change(("Storm the Seedcore",1),1,add(keyword("trample"))).

card("Storm the Vault").
legal("Storm the Vault").
mana_value("Storm the Vault",4).
cost_symbol("Storm the Vault",1,u).
cost_symbol("Storm the Vault",2,r).
identity("Storm the Vault",u).
identity("Storm the Vault",r).
printed("Storm the Vault",supertype(legendary)).
printed("Storm the Vault",type(enchantment)).
printed("Storm the Vault",color(u)).
printed("Storm the Vault",color(r)).
printed("Storm the Vault",ability(("Storm the Vault",1))).
ability(("Storm the Vault",1),triggered).
printed("Storm the Vault",ability(("Storm the Vault",2))).
ability(("Storm the Vault",2),triggered).
face_of("Storm the Vault","Storm the Vault // Vault of Catlacan",1).

card("Storm, Windrider").
printed_size("Storm, Windrider",4,4).
mana_value("Storm, Windrider",4).
cost_symbol("Storm, Windrider",1,g).
cost_symbol("Storm, Windrider",2,w).
cost_symbol("Storm, Windrider",3,w).
identity("Storm, Windrider",w).
identity("Storm, Windrider",g).
printed("Storm, Windrider",supertype(legendary)).
printed("Storm, Windrider",type(creature)).
printed("Storm, Windrider",subtype(creature,"Mutant")).
printed("Storm, Windrider",subtype(creature,"Hero")).
printed("Storm, Windrider",color(w)).
printed("Storm, Windrider",color(g)).
printed("Storm, Windrider",keyword("flying")).
printed("Storm, Windrider",ability(("Storm, Windrider",1))).
ability(("Storm, Windrider",1),static).
printed("Storm, Windrider",ability(("Storm, Windrider",2))).
ability(("Storm, Windrider",2),triggered).
lasting(("Storm, Windrider",2)).
continuous(("Storm, Windrider",2),1,filter(target,anything),always).
change(("Storm, Windrider",2),1,add(keyword("flying"))).

card("Storm World").
legal("Storm World").
mana_value("Storm World",1).
cost_symbol("Storm World",1,r).
identity("Storm World",r).
printed("Storm World",supertype(world)).
printed("Storm World",type(enchantment)).
printed("Storm World",color(r)).
printed("Storm World",ability(("Storm World",1))).
ability(("Storm World",1),triggered).

card("Stormbeacon Blade").
legal("Stormbeacon Blade").
mana_value("Stormbeacon Blade",2).
cost_symbol("Stormbeacon Blade",1,w).
identity("Stormbeacon Blade",w).
printed("Stormbeacon Blade",type(artifact)).
printed("Stormbeacon Blade",subtype(artifact,"Equipment")).
printed("Stormbeacon Blade",color(w)).
printed("Stormbeacon Blade",keyword("equip")).
printed("Stormbeacon Blade",ability(("Stormbeacon Blade",1))).
ability(("Stormbeacon Blade",1),static).
continuous(("Stormbeacon Blade",1),1,filter(attached,anything),always).
change(("Stormbeacon Blade",1),1,boost(3,0)).
printed("Stormbeacon Blade",ability(("Stormbeacon Blade",2))).
ability(("Stormbeacon Blade",2),triggered).
printed("Stormbeacon Blade",ability(("Stormbeacon Blade",3))).
ability(("Stormbeacon Blade",3),activated).
targeted(("Stormbeacon Blade",3)).

card("Stormbind").
legal("Stormbind").
mana_value("Stormbind",3).
cost_symbol("Stormbind",1,r).
cost_symbol("Stormbind",2,g).
identity("Stormbind",r).
identity("Stormbind",g).
printed("Stormbind",type(enchantment)).
printed("Stormbind",color(r)).
printed("Stormbind",color(g)).
printed("Stormbind",ability(("Stormbind",1))).
ability(("Stormbind",1),activated).
targeted(("Stormbind",1)).

card("Stormblood Berserker").
legal("Stormblood Berserker").
printed_size("Stormblood Berserker",1,1).
mana_value("Stormblood Berserker",2).
cost_symbol("Stormblood Berserker",1,r).
identity("Stormblood Berserker",r).
printed("Stormblood Berserker",type(creature)).
printed("Stormblood Berserker",subtype(creature,"Human")).
printed("Stormblood Berserker",subtype(creature,"Berserker")).
printed("Stormblood Berserker",color(r)).
printed("Stormblood Berserker",keyword("bloodthirst")).
printed("Stormblood Berserker",keyword("menace")).

card("Stormbound Geist").
legal("Stormbound Geist").
printed_size("Stormbound Geist",2,2).
mana_value("Stormbound Geist",3).
cost_symbol("Stormbound Geist",1,u).
cost_symbol("Stormbound Geist",2,u).
identity("Stormbound Geist",u).
printed("Stormbound Geist",type(creature)).
printed("Stormbound Geist",subtype(creature,"Spirit")).
printed("Stormbound Geist",color(u)).
printed("Stormbound Geist",keyword("flying")).
printed("Stormbound Geist",keyword("undying")).
printed("Stormbound Geist",ability(("Stormbound Geist",1))).
ability(("Stormbound Geist",1),static).

card("Stormbreath Dragon").
legal("Stormbreath Dragon").
printed_size("Stormbreath Dragon",4,4).
mana_value("Stormbreath Dragon",5).
cost_symbol("Stormbreath Dragon",1,r).
cost_symbol("Stormbreath Dragon",2,r).
identity("Stormbreath Dragon",r).
printed("Stormbreath Dragon",type(creature)).
printed("Stormbreath Dragon",subtype(creature,"Dragon")).
printed("Stormbreath Dragon",color(r)).
printed("Stormbreath Dragon",keyword("flying")).
printed("Stormbreath Dragon",keyword("haste")).
printed("Stormbreath Dragon",keyword("protection from white")).
printed("Stormbreath Dragon",ability(("Stormbreath Dragon",1))).
ability(("Stormbreath Dragon",1),activated).
printed("Stormbreath Dragon",ability(("Stormbreath Dragon",2))).
ability(("Stormbreath Dragon",2),triggered).

card("Stormcage Containment Facility").
printed("Stormcage Containment Facility",type(plane)).
printed("Stormcage Containment Facility",subtype(plane,"Unknown")).
printed("Stormcage Containment Facility",subtype(plane,"Planet")).
printed("Stormcage Containment Facility",ability(("Stormcage Containment Facility",1))).
ability(("Stormcage Containment Facility",1),static).
continuous(("Stormcage Containment Facility",1),1,filter(graveyard(you),type(creature)),always).
change(("Stormcage Containment Facility",1),1,add(keyword("escape"))).
printed("Stormcage Containment Facility",ability(("Stormcage Containment Facility",2))).
ability(("Stormcage Containment Facility",2),triggered).
targeted(("Stormcage Containment Facility",2)).

card("Stormcaller of Keranos").
legal("Stormcaller of Keranos").
printed_size("Stormcaller of Keranos",2,2).
mana_value("Stormcaller of Keranos",3).
cost_symbol("Stormcaller of Keranos",1,r).
identity("Stormcaller of Keranos",u).
identity("Stormcaller of Keranos",r).
printed("Stormcaller of Keranos",type(creature)).
printed("Stormcaller of Keranos",subtype(creature,"Human")).
printed("Stormcaller of Keranos",subtype(creature,"Shaman")).
printed("Stormcaller of Keranos",color(r)).
printed("Stormcaller of Keranos",keyword("haste")).
printed("Stormcaller of Keranos",ability(("Stormcaller of Keranos",1))).
ability(("Stormcaller of Keranos",1),activated).

card("Stormcaller's Boon").
legal("Stormcaller's Boon").
mana_value("Stormcaller's Boon",4).
cost_symbol("Stormcaller's Boon",1,w).
cost_symbol("Stormcaller's Boon",2,u).
identity("Stormcaller's Boon",w).
identity("Stormcaller's Boon",u).
printed("Stormcaller's Boon",type(enchantment)).
printed("Stormcaller's Boon",color(w)).
printed("Stormcaller's Boon",color(u)).
printed("Stormcaller's Boon",keyword("cascade")).
printed("Stormcaller's Boon",ability(("Stormcaller's Boon",1))).
ability(("Stormcaller's Boon",1),activated).
lasting(("Stormcaller's Boon",1)).
continuous(("Stormcaller's Boon",1),1,filter(battlefield(you),type(creature)),always).
change(("Stormcaller's Boon",1),1,add(keyword("flying"))).

card("Stormcarved Coast").
legal("Stormcarved Coast").
identity("Stormcarved Coast",u).
identity("Stormcarved Coast",r).
printed("Stormcarved Coast",type(land)).
printed("Stormcarved Coast",ability(("Stormcarved Coast",1))).
ability(("Stormcarved Coast",1),static).
printed("Stormcarved Coast",ability(("Stormcarved Coast",2))).
ability(("Stormcarved Coast",2),activated).
tap_cost(("Stormcarved Coast",2)).
adds(("Stormcarved Coast",2),mana(or(u,r),1)).

card("Stormcatch Mentor").
legal("Stormcatch Mentor").
printed_size("Stormcatch Mentor",1,1).
mana_value("Stormcatch Mentor",2).
cost_symbol("Stormcatch Mentor",1,u).
cost_symbol("Stormcatch Mentor",2,r).
identity("Stormcatch Mentor",u).
identity("Stormcatch Mentor",r).
printed("Stormcatch Mentor",type(creature)).
printed("Stormcatch Mentor",subtype(creature,"Otter")).
printed("Stormcatch Mentor",subtype(creature,"Wizard")).
printed("Stormcatch Mentor",color(u)).
printed("Stormcatch Mentor",color(r)).
printed("Stormcatch Mentor",keyword("haste")).
printed("Stormcatch Mentor",keyword("prowess")).
printed("Stormcatch Mentor",ability(("Stormcatch Mentor",1))).
ability(("Stormcatch Mentor",1),static).

card("Stormchaser Chimera").
legal("Stormchaser Chimera").
printed_size("Stormchaser Chimera",2,3).
mana_value("Stormchaser Chimera",4).
cost_symbol("Stormchaser Chimera",1,u).
cost_symbol("Stormchaser Chimera",2,r).
identity("Stormchaser Chimera",u).
identity("Stormchaser Chimera",r).
printed("Stormchaser Chimera",type(creature)).
printed("Stormchaser Chimera",subtype(creature,"Chimera")).
printed("Stormchaser Chimera",color(u)).
printed("Stormchaser Chimera",color(r)).
printed("Stormchaser Chimera",keyword("flying")).
printed("Stormchaser Chimera",ability(("Stormchaser Chimera",1))).
ability(("Stormchaser Chimera",1),activated).
lasting(("Stormchaser Chimera",1)).
on_source(("Stormchaser Chimera",1)).
unmodelled(("Stormchaser Chimera",1),size,filter(target,anything)).

card("Stormchaser Drake").
legal("Stormchaser Drake").
printed_size("Stormchaser Drake",2,1).
mana_value("Stormchaser Drake",2).
cost_symbol("Stormchaser Drake",1,u).
identity("Stormchaser Drake",u).
printed("Stormchaser Drake",type(creature)).
printed("Stormchaser Drake",subtype(creature,"Drake")).
printed("Stormchaser Drake",color(u)).
printed("Stormchaser Drake",keyword("flying")).
printed("Stormchaser Drake",ability(("Stormchaser Drake",1))).
ability(("Stormchaser Drake",1),triggered).

card("Stormchaser Mage").
legal("Stormchaser Mage").
printed_size("Stormchaser Mage",1,3).
mana_value("Stormchaser Mage",2).
cost_symbol("Stormchaser Mage",1,u).
cost_symbol("Stormchaser Mage",2,r).
identity("Stormchaser Mage",u).
identity("Stormchaser Mage",r).
printed("Stormchaser Mage",type(creature)).
printed("Stormchaser Mage",subtype(creature,"Human")).
printed("Stormchaser Mage",subtype(creature,"Wizard")).
printed("Stormchaser Mage",color(u)).
printed("Stormchaser Mage",color(r)).
printed("Stormchaser Mage",keyword("flying")).
printed("Stormchaser Mage",keyword("haste")).
printed("Stormchaser Mage",keyword("prowess")).

card("Stormchaser's Talent").
legal("Stormchaser's Talent").
mana_value("Stormchaser's Talent",1).
cost_symbol("Stormchaser's Talent",1,u).
identity("Stormchaser's Talent",u).
printed("Stormchaser's Talent",type(enchantment)).
printed("Stormchaser's Talent",subtype(enchantment,"Class")).
printed("Stormchaser's Talent",color(u)).
printed("Stormchaser's Talent",ability(("Stormchaser's Talent",1))).
ability(("Stormchaser's Talent",1),triggered).
printed("Stormchaser's Talent",ability(("Stormchaser's Talent",2))).
ability(("Stormchaser's Talent",2),activated).
printed("Stormchaser's Talent",ability(("Stormchaser's Talent",3))).
ability(("Stormchaser's Talent",3),static).
ability(("Stormchaser's Talent",6),triggered).
targeted(("Stormchaser's Talent",6)).
continuous(("Stormchaser's Talent",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Stormchaser's Talent",3),1,add(ability(("Stormchaser's Talent",6)))).
printed("Stormchaser's Talent",ability(("Stormchaser's Talent",4))).
ability(("Stormchaser's Talent",4),activated).
printed("Stormchaser's Talent",ability(("Stormchaser's Talent",5))).
ability(("Stormchaser's Talent",5),static).
ability(("Stormchaser's Talent",7),triggered).
continuous(("Stormchaser's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Stormchaser's Talent",5),1,add(ability(("Stormchaser's Talent",7)))).

card("Stormclaw Rager").
legal("Stormclaw Rager").
printed_size("Stormclaw Rager",2,2).
mana_value("Stormclaw Rager",3).
cost_symbol("Stormclaw Rager",1,b).
cost_symbol("Stormclaw Rager",2,r).
identity("Stormclaw Rager",b).
identity("Stormclaw Rager",r).
printed("Stormclaw Rager",type(creature)).
printed("Stormclaw Rager",subtype(creature,"Ogre")).
printed("Stormclaw Rager",subtype(creature,"Warrior")).
printed("Stormclaw Rager",color(b)).
printed("Stormclaw Rager",color(r)).
printed("Stormclaw Rager",ability(("Stormclaw Rager",1))).
ability(("Stormclaw Rager",1),activated).

card("Stormcloud Djinn").
legal("Stormcloud Djinn").
printed_size("Stormcloud Djinn",3,3).
mana_value("Stormcloud Djinn",5).
cost_symbol("Stormcloud Djinn",1,u).
identity("Stormcloud Djinn",u).
identity("Stormcloud Djinn",r).
printed("Stormcloud Djinn",type(creature)).
printed("Stormcloud Djinn",subtype(creature,"Djinn")).
printed("Stormcloud Djinn",color(u)).
printed("Stormcloud Djinn",keyword("flying")).
printed("Stormcloud Djinn",ability(("Stormcloud Djinn",1))).
ability(("Stormcloud Djinn",1),static).
printed("Stormcloud Djinn",ability(("Stormcloud Djinn",2))).
ability(("Stormcloud Djinn",2),activated).
lasting(("Stormcloud Djinn",2)).
on_source(("Stormcloud Djinn",2)).
continuous(("Stormcloud Djinn",2),1,filter(target,anything),always).
change(("Stormcloud Djinn",2),1,boost(2,0)).

card("Stormcloud Spirit").
legal("Stormcloud Spirit").
printed_size("Stormcloud Spirit",4,4).
mana_value("Stormcloud Spirit",5).
cost_symbol("Stormcloud Spirit",1,u).
cost_symbol("Stormcloud Spirit",2,u).
identity("Stormcloud Spirit",u).
printed("Stormcloud Spirit",type(creature)).
printed("Stormcloud Spirit",subtype(creature,"Spirit")).
printed("Stormcloud Spirit",color(u)).
printed("Stormcloud Spirit",keyword("flying")).

card("Stormcrag Elemental").
legal("Stormcrag Elemental").
printed_size("Stormcrag Elemental",5,5).
mana_value("Stormcrag Elemental",6).
cost_symbol("Stormcrag Elemental",1,r).
identity("Stormcrag Elemental",r).
printed("Stormcrag Elemental",type(creature)).
printed("Stormcrag Elemental",subtype(creature,"Elemental")).
printed("Stormcrag Elemental",color(r)).
printed("Stormcrag Elemental",keyword("trample")).
printed("Stormcrag Elemental",keyword("megamorph")).

card("Stormfist Crusader").
legal("Stormfist Crusader").
printed_size("Stormfist Crusader",2,2).
mana_value("Stormfist Crusader",2).
cost_symbol("Stormfist Crusader",1,b).
cost_symbol("Stormfist Crusader",2,r).
identity("Stormfist Crusader",b).
identity("Stormfist Crusader",r).
printed("Stormfist Crusader",type(creature)).
printed("Stormfist Crusader",subtype(creature,"Human")).
printed("Stormfist Crusader",subtype(creature,"Knight")).
printed("Stormfist Crusader",color(b)).
printed("Stormfist Crusader",color(r)).
printed("Stormfist Crusader",keyword("menace")).
printed("Stormfist Crusader",ability(("Stormfist Crusader",1))).
ability(("Stormfist Crusader",1),triggered).

card("Stormforged Armor").
mana_value("Stormforged Armor",3).
cost_symbol("Stormforged Armor",1,r).
cost_symbol("Stormforged Armor",2,r).
identity("Stormforged Armor",r).
printed("Stormforged Armor",supertype(legendary)).
printed("Stormforged Armor",type(artifact)).
printed("Stormforged Armor",subtype(artifact,"Equipment")).
printed("Stormforged Armor",color(r)).
printed("Stormforged Armor",keyword("equip")).
printed("Stormforged Armor",ability(("Stormforged Armor",1))).
ability(("Stormforged Armor",1),static).
ability(("Stormforged Armor",3),triggered).
continuous(("Stormforged Armor",1),1,filter(attached,anything),always).
change(("Stormforged Armor",1),1,add(ability(("Stormforged Armor",3)))).
printed("Stormforged Armor",ability(("Stormforged Armor",2))).
ability(("Stormforged Armor",2),activated).
targeted(("Stormforged Armor",2)).

card("Stormfront Pegasus").
legal("Stormfront Pegasus").
printed_size("Stormfront Pegasus",2,1).
mana_value("Stormfront Pegasus",2).
cost_symbol("Stormfront Pegasus",1,w).
identity("Stormfront Pegasus",w).
printed("Stormfront Pegasus",type(creature)).
printed("Stormfront Pegasus",subtype(creature,"Pegasus")).
printed("Stormfront Pegasus",color(w)).
printed("Stormfront Pegasus",keyword("flying")).

card("Stormfront Riders").
legal("Stormfront Riders").
printed_size("Stormfront Riders",4,3).
mana_value("Stormfront Riders",5).
cost_symbol("Stormfront Riders",1,w).
identity("Stormfront Riders",w).
printed("Stormfront Riders",type(creature)).
printed("Stormfront Riders",subtype(creature,"Human")).
printed("Stormfront Riders",subtype(creature,"Soldier")).
printed("Stormfront Riders",color(w)).
printed("Stormfront Riders",keyword("flying")).
printed("Stormfront Riders",ability(("Stormfront Riders",1))).
ability(("Stormfront Riders",1),triggered).
printed("Stormfront Riders",ability(("Stormfront Riders",2))).
ability(("Stormfront Riders",2),triggered).

card("Stormkeld Curator").
printed_size("Stormkeld Curator",6,6).
mana_value("Stormkeld Curator",6).
cost_symbol("Stormkeld Curator",1,w).
cost_symbol("Stormkeld Curator",2,w).
identity("Stormkeld Curator",w).
identity("Stormkeld Curator",u).
printed("Stormkeld Curator",type(creature)).
printed("Stormkeld Curator",subtype(creature,"Giant")).
printed("Stormkeld Curator",color(w)).
printed("Stormkeld Curator",ability(("Stormkeld Curator",1))).
ability(("Stormkeld Curator",1),triggered).
face_of("Stormkeld Curator","Stormkeld Curator // Giant Secrets",1).

card("Stormkeld Prowler").
legal("Stormkeld Prowler").
printed_size("Stormkeld Prowler",2,1).
mana_value("Stormkeld Prowler",2).
cost_symbol("Stormkeld Prowler",1,u).
identity("Stormkeld Prowler",u).
printed("Stormkeld Prowler",type(creature)).
printed("Stormkeld Prowler",subtype(creature,"Human")).
printed("Stormkeld Prowler",subtype(creature,"Rogue")).
printed("Stormkeld Prowler",color(u)).
printed("Stormkeld Prowler",ability(("Stormkeld Prowler",1))).
ability(("Stormkeld Prowler",1),triggered).

card("Stormkeld Vanguard").
legal("Stormkeld Vanguard").
printed_size("Stormkeld Vanguard",6,7).
mana_value("Stormkeld Vanguard",6).
cost_symbol("Stormkeld Vanguard",1,g).
cost_symbol("Stormkeld Vanguard",2,g).
identity("Stormkeld Vanguard",g).
printed("Stormkeld Vanguard",type(creature)).
printed("Stormkeld Vanguard",subtype(creature,"Giant")).
printed("Stormkeld Vanguard",subtype(creature,"Warrior")).
printed("Stormkeld Vanguard",color(g)).
printed("Stormkeld Vanguard",ability(("Stormkeld Vanguard",1))).
ability(("Stormkeld Vanguard",1),static).
face_of("Stormkeld Vanguard","Stormkeld Vanguard // Bear Down",1).

card("Stormplain Detainment").
legal("Stormplain Detainment").
mana_value("Stormplain Detainment",3).
cost_symbol("Stormplain Detainment",1,w).
identity("Stormplain Detainment",w).
printed("Stormplain Detainment",type(enchantment)).
printed("Stormplain Detainment",color(w)).
printed("Stormplain Detainment",ability(("Stormplain Detainment",1))).
ability(("Stormplain Detainment",1),triggered).
targeted(("Stormplain Detainment",1)).

card("Stormrider Rig").
legal("Stormrider Rig").
mana_value("Stormrider Rig",2).
printed("Stormrider Rig",type(artifact)).
printed("Stormrider Rig",subtype(artifact,"Equipment")).
printed("Stormrider Rig",keyword("equip")).
printed("Stormrider Rig",ability(("Stormrider Rig",1))).
ability(("Stormrider Rig",1),static).
continuous(("Stormrider Rig",1),1,filter(attached,anything),always).
change(("Stormrider Rig",1),1,boost(1,1)).
printed("Stormrider Rig",ability(("Stormrider Rig",2))).
ability(("Stormrider Rig",2),triggered).
printed("Stormrider Rig",ability(("Stormrider Rig",3))).
ability(("Stormrider Rig",3),activated).
targeted(("Stormrider Rig",3)).

card("Stormrider Spirit").
legal("Stormrider Spirit").
printed_size("Stormrider Spirit",3,3).
mana_value("Stormrider Spirit",5).
cost_symbol("Stormrider Spirit",1,u).
identity("Stormrider Spirit",u).
printed("Stormrider Spirit",type(creature)).
printed("Stormrider Spirit",subtype(creature,"Spirit")).
printed("Stormrider Spirit",color(u)).
printed("Stormrider Spirit",keyword("flash")).
printed("Stormrider Spirit",keyword("flying")).

card("Storm's Wrath").
legal("Storm's Wrath").
mana_value("Storm's Wrath",4).
cost_symbol("Storm's Wrath",1,r).
cost_symbol("Storm's Wrath",2,r).
identity("Storm's Wrath",r).
printed("Storm's Wrath",type(sorcery)).
printed("Storm's Wrath",color(r)).
printed("Storm's Wrath",ability(("Storm's Wrath",1))).
ability(("Storm's Wrath",1),spell).

card("Stormscale Anarch").
legal("Stormscale Anarch").
printed_size("Stormscale Anarch",2,2).
mana_value("Stormscale Anarch",4).
cost_symbol("Stormscale Anarch",1,r).
cost_symbol("Stormscale Anarch",2,r).
identity("Stormscale Anarch",r).
printed("Stormscale Anarch",type(creature)).
printed("Stormscale Anarch",subtype(creature,"Lizard")).
printed("Stormscale Anarch",subtype(creature,"Shaman")).
printed("Stormscale Anarch",color(r)).
printed("Stormscale Anarch",ability(("Stormscale Anarch",1))).
ability(("Stormscale Anarch",1),activated).
targeted(("Stormscale Anarch",1)).

card("Stormscale Scion").
legal("Stormscale Scion").
printed_size("Stormscale Scion",4,4).
mana_value("Stormscale Scion",6).
cost_symbol("Stormscale Scion",1,r).
cost_symbol("Stormscale Scion",2,r).
identity("Stormscale Scion",r).
printed("Stormscale Scion",type(creature)).
printed("Stormscale Scion",subtype(creature,"Dragon")).
printed("Stormscale Scion",color(r)).
printed("Stormscale Scion",keyword("flying")).
printed("Stormscale Scion",keyword("storm")).
printed("Stormscale Scion",ability(("Stormscale Scion",1))).
ability(("Stormscale Scion",1),static).
continuous(("Stormscale Scion",1),1,filter(except(battlefield(you),self),subtype(creature,"Dragon")),always).
change(("Stormscale Scion",1),1,boost(1,1)).

card("Stormscale Wurm").
printed_size("Stormscale Wurm",6,6).
mana_value("Stormscale Wurm",6).
cost_symbol("Stormscale Wurm",1,g).
cost_symbol("Stormscale Wurm",2,g).
identity("Stormscale Wurm",g).
printed("Stormscale Wurm",type(creature)).
printed("Stormscale Wurm",subtype(creature,"Wurm")).
printed("Stormscale Wurm",color(g)).
printed("Stormscale Wurm",keyword("trample")).
printed("Stormscale Wurm",keyword("storm")).
printed("Stormscale Wurm",ability(("Stormscale Wurm",1))).
ability(("Stormscale Wurm",1),static).
continuous(("Stormscale Wurm",1),1,filter(except(battlefield(you),self),subtype(creature,"Wurm")),always).
change(("Stormscale Wurm",1),1,boost(1,1)).

card("Stormscape Apprentice").
legal("Stormscape Apprentice").
printed_size("Stormscape Apprentice",1,1).
mana_value("Stormscape Apprentice",1).
cost_symbol("Stormscape Apprentice",1,u).
identity("Stormscape Apprentice",w).
identity("Stormscape Apprentice",u).
identity("Stormscape Apprentice",b).
printed("Stormscape Apprentice",type(creature)).
printed("Stormscape Apprentice",subtype(creature,"Human")).
printed("Stormscape Apprentice",subtype(creature,"Wizard")).
printed("Stormscape Apprentice",color(u)).
printed("Stormscape Apprentice",ability(("Stormscape Apprentice",1))).
ability(("Stormscape Apprentice",1),activated).
tap_cost(("Stormscape Apprentice",1)).
targeted(("Stormscape Apprentice",1)).
printed("Stormscape Apprentice",ability(("Stormscape Apprentice",2))).
ability(("Stormscape Apprentice",2),activated).
tap_cost(("Stormscape Apprentice",2)).
targeted(("Stormscape Apprentice",2)).

card("Stormscape Battlemage").
legal("Stormscape Battlemage").
printed_size("Stormscape Battlemage",2,2).
mana_value("Stormscape Battlemage",3).
cost_symbol("Stormscape Battlemage",1,u).
identity("Stormscape Battlemage",w).
identity("Stormscape Battlemage",u).
identity("Stormscape Battlemage",b).
printed("Stormscape Battlemage",type(creature)).
printed("Stormscape Battlemage",subtype(creature,"Metathran")).
printed("Stormscape Battlemage",subtype(creature,"Wizard")).
printed("Stormscape Battlemage",color(u)).
printed("Stormscape Battlemage",keyword("kicker")).
printed("Stormscape Battlemage",ability(("Stormscape Battlemage",1))).
ability(("Stormscape Battlemage",1),triggered).
printed("Stormscape Battlemage",ability(("Stormscape Battlemage",2))).
ability(("Stormscape Battlemage",2),triggered).
targeted(("Stormscape Battlemage",2)).

card("Stormscape Familiar").
legal("Stormscape Familiar").
printed_size("Stormscape Familiar",1,1).
mana_value("Stormscape Familiar",2).
cost_symbol("Stormscape Familiar",1,u).
identity("Stormscape Familiar",u).
printed("Stormscape Familiar",type(creature)).
printed("Stormscape Familiar",subtype(creature,"Bird")).
printed("Stormscape Familiar",color(u)).
printed("Stormscape Familiar",keyword("flying")).
printed("Stormscape Familiar",ability(("Stormscape Familiar",1))).
ability(("Stormscape Familiar",1),static).

card("Stormscape Master").
legal("Stormscape Master").
printed_size("Stormscape Master",2,2).
mana_value("Stormscape Master",4).
cost_symbol("Stormscape Master",1,u).
cost_symbol("Stormscape Master",2,u).
identity("Stormscape Master",w).
identity("Stormscape Master",u).
identity("Stormscape Master",b).
printed("Stormscape Master",type(creature)).
printed("Stormscape Master",subtype(creature,"Human")).
printed("Stormscape Master",subtype(creature,"Wizard")).
printed("Stormscape Master",color(u)).
printed("Stormscape Master",ability(("Stormscape Master",1))).
ability(("Stormscape Master",1),activated).
tap_cost(("Stormscape Master",1)).
targeted(("Stormscape Master",1)).
lasting(("Stormscape Master",1)).
continuous(("Stormscape Master",1),1,filter(target,anything),always).
change(("Stormscape Master",1),1,add(keyword("protection from the color of your choice"))).
printed("Stormscape Master",ability(("Stormscape Master",2))).
ability(("Stormscape Master",2),activated).
tap_cost(("Stormscape Master",2)).
targeted(("Stormscape Master",2)).

card("Stormshriek Feral").
legal("Stormshriek Feral").
printed_size("Stormshriek Feral",3,3).
mana_value("Stormshriek Feral",5).
cost_symbol("Stormshriek Feral",1,r).
identity("Stormshriek Feral",r).
printed("Stormshriek Feral",type(creature)).
printed("Stormshriek Feral",subtype(creature,"Dragon")).
printed("Stormshriek Feral",color(r)).
printed("Stormshriek Feral",keyword("flying")).
printed("Stormshriek Feral",keyword("haste")).
printed("Stormshriek Feral",ability(("Stormshriek Feral",1))).
ability(("Stormshriek Feral",1),activated).
lasting(("Stormshriek Feral",1)).
on_source(("Stormshriek Feral",1)).
continuous(("Stormshriek Feral",1),1,filter(target,anything),always).
change(("Stormshriek Feral",1),1,boost(1,0)).
face_of("Stormshriek Feral","Stormshriek Feral // Flush Out",1).

card("Stormsplitter").
legal("Stormsplitter").
printed_size("Stormsplitter",1,4).
mana_value("Stormsplitter",4).
cost_symbol("Stormsplitter",1,r).
identity("Stormsplitter",r).
printed("Stormsplitter",type(creature)).
printed("Stormsplitter",subtype(creature,"Otter")).
printed("Stormsplitter",subtype(creature,"Wizard")).
printed("Stormsplitter",color(r)).
printed("Stormsplitter",keyword("haste")).
printed("Stormsplitter",ability(("Stormsplitter",1))).
ability(("Stormsplitter",1),triggered).

card("Stormsurge Kraken").
legal("Stormsurge Kraken").
printed_size("Stormsurge Kraken",5,5).
mana_value("Stormsurge Kraken",5).
cost_symbol("Stormsurge Kraken",1,u).
cost_symbol("Stormsurge Kraken",2,u).
identity("Stormsurge Kraken",u).
printed("Stormsurge Kraken",type(creature)).
printed("Stormsurge Kraken",subtype(creature,"Kraken")).
printed("Stormsurge Kraken",color(u)).
printed("Stormsurge Kraken",keyword("hexproof")).
printed("Stormsurge Kraken",ability(("Stormsurge Kraken",1))).
ability(("Stormsurge Kraken",1),static).
ability(("Stormsurge Kraken",2),triggered).
continuous(("Stormsurge Kraken",1),1,filter(self,anything),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Stormsurge Kraken",1),1,boost(2,2)).
change(("Stormsurge Kraken",1),1,add(ability(("Stormsurge Kraken",2)))).

card("Stormtide Leviathan").
legal("Stormtide Leviathan").
printed_size("Stormtide Leviathan",8,8).
mana_value("Stormtide Leviathan",8).
cost_symbol("Stormtide Leviathan",1,u).
cost_symbol("Stormtide Leviathan",2,u).
cost_symbol("Stormtide Leviathan",3,u).
identity("Stormtide Leviathan",u).
printed("Stormtide Leviathan",type(creature)).
printed("Stormtide Leviathan",subtype(creature,"Leviathan")).
printed("Stormtide Leviathan",color(u)).
printed("Stormtide Leviathan",keyword("islandwalk")).
printed("Stormtide Leviathan",ability(("Stormtide Leviathan",1))).
ability(("Stormtide Leviathan",1),static).
continuous(("Stormtide Leviathan",1),1,filter(battlefield(everyone),type(land)),always).
change(("Stormtide Leviathan",1),1,add(subtype(land,"Island"))).
printed("Stormtide Leviathan",ability(("Stormtide Leviathan",2))).
ability(("Stormtide Leviathan",2),static).

card("Stormwatch Eagle").
legal("Stormwatch Eagle").
printed_size("Stormwatch Eagle",2,1).
mana_value("Stormwatch Eagle",4).
cost_symbol("Stormwatch Eagle",1,u).
identity("Stormwatch Eagle",u).
printed("Stormwatch Eagle",type(creature)).
printed("Stormwatch Eagle",subtype(creature,"Bird")).
printed("Stormwatch Eagle",color(u)).
printed("Stormwatch Eagle",keyword("flying")).
printed("Stormwatch Eagle",ability(("Stormwatch Eagle",1))).
ability(("Stormwatch Eagle",1),activated).

card("Stormwild Capridor").
legal("Stormwild Capridor").
printed_size("Stormwild Capridor",1,3).
mana_value("Stormwild Capridor",3).
cost_symbol("Stormwild Capridor",1,w).
identity("Stormwild Capridor",w).
printed("Stormwild Capridor",type(creature)).
printed("Stormwild Capridor",subtype(creature,"Bird")).
printed("Stormwild Capridor",subtype(creature,"Goat")).
printed("Stormwild Capridor",color(w)).
printed("Stormwild Capridor",keyword("flying")).
printed("Stormwild Capridor",ability(("Stormwild Capridor",1))).
ability(("Stormwild Capridor",1),static).

card("Stormwing Dragon").
legal("Stormwing Dragon").
printed_size("Stormwing Dragon",3,3).
mana_value("Stormwing Dragon",6).
cost_symbol("Stormwing Dragon",1,r).
identity("Stormwing Dragon",r).
printed("Stormwing Dragon",type(creature)).
printed("Stormwing Dragon",subtype(creature,"Dragon")).
printed("Stormwing Dragon",color(r)).
printed("Stormwing Dragon",keyword("flying")).
printed("Stormwing Dragon",keyword("first strike")).
printed("Stormwing Dragon",keyword("megamorph")).
printed("Stormwing Dragon",ability(("Stormwing Dragon",1))).
ability(("Stormwing Dragon",1),triggered).

card("Stormwing Entity").
legal("Stormwing Entity").
printed_size("Stormwing Entity",3,3).
mana_value("Stormwing Entity",5).
cost_symbol("Stormwing Entity",1,u).
cost_symbol("Stormwing Entity",2,u).
identity("Stormwing Entity",u).
printed("Stormwing Entity",type(creature)).
printed("Stormwing Entity",subtype(creature,"Elemental")).
printed("Stormwing Entity",color(u)).
printed("Stormwing Entity",keyword("flying")).
printed("Stormwing Entity",keyword("prowess")).
printed("Stormwing Entity",ability(("Stormwing Entity",1))).
ability(("Stormwing Entity",1),static).
printed("Stormwing Entity",ability(("Stormwing Entity",2))).
ability(("Stormwing Entity",2),triggered).

card("Storrev, Devkarin Lich").
legal("Storrev, Devkarin Lich").
printed_size("Storrev, Devkarin Lich",5,4).
mana_value("Storrev, Devkarin Lich",4).
cost_symbol("Storrev, Devkarin Lich",1,b).
cost_symbol("Storrev, Devkarin Lich",2,b).
cost_symbol("Storrev, Devkarin Lich",3,g).
identity("Storrev, Devkarin Lich",b).
identity("Storrev, Devkarin Lich",g).
printed("Storrev, Devkarin Lich",supertype(legendary)).
printed("Storrev, Devkarin Lich",type(creature)).
printed("Storrev, Devkarin Lich",subtype(creature,"Zombie")).
printed("Storrev, Devkarin Lich",subtype(creature,"Elf")).
printed("Storrev, Devkarin Lich",subtype(creature,"Wizard")).
printed("Storrev, Devkarin Lich",color(b)).
printed("Storrev, Devkarin Lich",color(g)).
printed("Storrev, Devkarin Lich",keyword("trample")).
printed("Storrev, Devkarin Lich",ability(("Storrev, Devkarin Lich",1))).
ability(("Storrev, Devkarin Lich",1),triggered).
targeted(("Storrev, Devkarin Lich",1)).

card("Storvald, Frost Giant Jarl").
legal("Storvald, Frost Giant Jarl").
printed_size("Storvald, Frost Giant Jarl",7,7).
mana_value("Storvald, Frost Giant Jarl",7).
cost_symbol("Storvald, Frost Giant Jarl",1,g).
cost_symbol("Storvald, Frost Giant Jarl",2,w).
cost_symbol("Storvald, Frost Giant Jarl",3,u).
identity("Storvald, Frost Giant Jarl",w).
identity("Storvald, Frost Giant Jarl",u).
identity("Storvald, Frost Giant Jarl",g).
printed("Storvald, Frost Giant Jarl",supertype(legendary)).
printed("Storvald, Frost Giant Jarl",type(creature)).
printed("Storvald, Frost Giant Jarl",subtype(creature,"Giant")).
printed("Storvald, Frost Giant Jarl",color(w)).
printed("Storvald, Frost Giant Jarl",color(u)).
printed("Storvald, Frost Giant Jarl",color(g)).
printed("Storvald, Frost Giant Jarl",keyword("ward")).
printed("Storvald, Frost Giant Jarl",ability(("Storvald, Frost Giant Jarl",1))).
ability(("Storvald, Frost Giant Jarl",1),static).
continuous(("Storvald, Frost Giant Jarl",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Storvald, Frost Giant Jarl",1),1,add(keyword("ward"))).
printed("Storvald, Frost Giant Jarl",ability(("Storvald, Frost Giant Jarl",2))).
ability(("Storvald, Frost Giant Jarl",2),triggered).
ability(("Storvald, Frost Giant Jarl",3),triggered).
lasting(("Storvald, Frost Giant Jarl",3)).
continuous(("Storvald, Frost Giant Jarl",3),1,filter(target,anything),always).
change(("Storvald, Frost Giant Jarl",3),1,set_size(7,7)).
ability(("Storvald, Frost Giant Jarl",4),triggered).
lasting(("Storvald, Frost Giant Jarl",4)).
continuous(("Storvald, Frost Giant Jarl",4),1,filter(target,anything),always).
change(("Storvald, Frost Giant Jarl",4),1,set_size(1,1)).

card("Story Circle").
legal("Story Circle").
mana_value("Story Circle",3).
cost_symbol("Story Circle",1,w).
cost_symbol("Story Circle",2,w).
identity("Story Circle",w).
printed("Story Circle",type(enchantment)).
printed("Story Circle",color(w)).
choice("Story Circle",color,colors).
printed("Story Circle",ability(("Story Circle",1))).
ability(("Story Circle",1),static).
printed("Story Circle",ability(("Story Circle",2))).
ability(("Story Circle",2),activated).

card("Story Seeker").
legal("Story Seeker").
printed_size("Story Seeker",2,2).
mana_value("Story Seeker",2).
cost_symbol("Story Seeker",1,w).
identity("Story Seeker",w).
printed("Story Seeker",type(creature)).
printed("Story Seeker",subtype(creature,"Dwarf")).
printed("Story Seeker",subtype(creature,"Cleric")).
printed("Story Seeker",color(w)).
printed("Story Seeker",keyword("lifelink")).

card("Storybook Ride").
printed("Storybook Ride",type(artifact)).
printed("Storybook Ride",subtype(artifact,"Attraction")).
printed("Storybook Ride",ability(("Storybook Ride",1))).
ability(("Storybook Ride",1),static).

card("Storyteller Pixie").
legal("Storyteller Pixie").
printed_size("Storyteller Pixie",3,3).
mana_value("Storyteller Pixie",4).
cost_symbol("Storyteller Pixie",1,u).
identity("Storyteller Pixie",u).
printed("Storyteller Pixie",type(creature)).
printed("Storyteller Pixie",subtype(creature,"Faerie")).
printed("Storyteller Pixie",subtype(creature,"Wizard")).
printed("Storyteller Pixie",color(u)).
printed("Storyteller Pixie",keyword("flying")).
printed("Storyteller Pixie",ability(("Storyteller Pixie",1))).
ability(("Storyteller Pixie",1),triggered).

card("Storyweave").
legal("Storyweave").
mana_value("Storyweave",3).
cost_symbol("Storyweave",1,g).
identity("Storyweave",g).
printed("Storyweave",type(instant)).
printed("Storyweave",color(g)).
printed("Storyweave",ability(("Storyweave",1))).
ability(("Storyweave",1),spell).
targeted(("Storyweave",1)).

card("Strafe").
legal("Strafe").
mana_value("Strafe",1).
cost_symbol("Strafe",1,r).
identity("Strafe",r).
printed("Strafe",type(sorcery)).
printed("Strafe",color(r)).
printed("Strafe",ability(("Strafe",1))).
ability(("Strafe",1),spell).
targeted(("Strafe",1)).

card("Strago and Relm").
legal("Strago and Relm").
printed_size("Strago and Relm",1,3).
mana_value("Strago and Relm",3).
cost_symbol("Strago and Relm",1,r).
identity("Strago and Relm",r).
printed("Strago and Relm",supertype(legendary)).
printed("Strago and Relm",type(creature)).
printed("Strago and Relm",subtype(creature,"Human")).
printed("Strago and Relm",subtype(creature,"Wizard")).
printed("Strago and Relm",color(r)).
printed("Strago and Relm",ability(("Strago and Relm",1))).
ability(("Strago and Relm",1),activated).
tap_cost(("Strago and Relm",1)).
targeted(("Strago and Relm",1)).
lasting(("Strago and Relm",1)).
ability(("Strago and Relm",2),triggered).
continuous(("Strago and Relm",1),1,filter(target,anything),always).
change(("Strago and Relm",1),1,add(keyword("haste"))).
change(("Strago and Relm",1),1,add(ability(("Strago and Relm",2)))).

card("Strands of Night").
legal("Strands of Night").
mana_value("Strands of Night",4).
cost_symbol("Strands of Night",1,b).
cost_symbol("Strands of Night",2,b).
identity("Strands of Night",b).
printed("Strands of Night",type(enchantment)).
printed("Strands of Night",color(b)).
printed("Strands of Night",ability(("Strands of Night",1))).
ability(("Strands of Night",1),activated).
targeted(("Strands of Night",1)).

card("Strands of Undeath").
legal("Strands of Undeath").
mana_value("Strands of Undeath",4).
cost_symbol("Strands of Undeath",1,b).
identity("Strands of Undeath",b).
printed("Strands of Undeath",type(enchantment)).
printed("Strands of Undeath",subtype(enchantment,"Aura")).
printed("Strands of Undeath",color(b)).
printed("Strands of Undeath",keyword("enchant")).
printed("Strands of Undeath",ability(("Strands of Undeath",1))).
ability(("Strands of Undeath",1),static).
printed("Strands of Undeath",ability(("Strands of Undeath",2))).
ability(("Strands of Undeath",2),triggered).
targeted(("Strands of Undeath",2)).
printed("Strands of Undeath",ability(("Strands of Undeath",3))).
ability(("Strands of Undeath",3),activated).

card("Strandwalker").
legal("Strandwalker").
mana_value("Strandwalker",5).
printed("Strandwalker",type(artifact)).
printed("Strandwalker",subtype(artifact,"Equipment")).
printed("Strandwalker",keyword("living weapon")).
printed("Strandwalker",keyword("equip")).
printed("Strandwalker",ability(("Strandwalker",1))).
ability(("Strandwalker",1),static).
continuous(("Strandwalker",1),1,filter(attached,anything),always).
change(("Strandwalker",1),1,boost(2,4)).
change(("Strandwalker",1),1,add(keyword("reach"))).
printed("Strandwalker",ability(("Strandwalker",2))).
ability(("Strandwalker",2),activated).
targeted(("Strandwalker",2)).

card("Strange Augmentation").
legal("Strange Augmentation").
mana_value("Strange Augmentation",1).
cost_symbol("Strange Augmentation",1,b).
identity("Strange Augmentation",b).
printed("Strange Augmentation",type(enchantment)).
printed("Strange Augmentation",subtype(enchantment,"Aura")).
printed("Strange Augmentation",color(b)).
printed("Strange Augmentation",keyword("enchant")).
printed("Strange Augmentation",ability(("Strange Augmentation",1))).
ability(("Strange Augmentation",1),static).
printed("Strange Augmentation",ability(("Strange Augmentation",2))).
ability(("Strange Augmentation",2),static).
continuous(("Strange Augmentation",2),1,filter(attached,anything),always).
change(("Strange Augmentation",2),1,boost(1,1)).
printed("Strange Augmentation",ability(("Strange Augmentation",3))).
ability(("Strange Augmentation",3),static).
continuous(("Strange Augmentation",3),1,filter(attached,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Strange Augmentation",3),1,boost(2,2)).

card("Strange Inversion").
legal("Strange Inversion").
mana_value("Strange Inversion",3).
cost_symbol("Strange Inversion",1,r).
identity("Strange Inversion",r).
printed("Strange Inversion",type(instant)).
printed("Strange Inversion",subtype(instant,"Arcane")).
printed("Strange Inversion",color(r)).
printed("Strange Inversion",keyword("splice")).
printed("Strange Inversion",ability(("Strange Inversion",1))).
ability(("Strange Inversion",1),spell).
targeted(("Strange Inversion",1)).
lasting(("Strange Inversion",1)).
continuous(("Strange Inversion",1),1,filter(target,anything),always).
change(("Strange Inversion",1),1,switch_size).

card("Strangle").
legal("Strangle").
mana_value("Strangle",1).
cost_symbol("Strangle",1,r).
identity("Strangle",r).
printed("Strangle",type(sorcery)).
printed("Strangle",color(r)).
printed("Strangle",ability(("Strangle",1))).
ability(("Strangle",1),spell).
targeted(("Strangle",1)).

card("Strangled Cemetery").
legal("Strangled Cemetery").
identity("Strangled Cemetery",b).
identity("Strangled Cemetery",g).
printed("Strangled Cemetery",type(land)).
printed("Strangled Cemetery",ability(("Strangled Cemetery",1))).
ability(("Strangled Cemetery",1),static).
printed("Strangled Cemetery",ability(("Strangled Cemetery",2))).
ability(("Strangled Cemetery",2),activated).
tap_cost(("Strangled Cemetery",2)).
adds(("Strangled Cemetery",2),mana(or(b,g),1)).

card("Stranglehold").
legal("Stranglehold").
mana_value("Stranglehold",4).
cost_symbol("Stranglehold",1,r).
identity("Stranglehold",r).
printed("Stranglehold",type(enchantment)).
printed("Stranglehold",color(r)).
printed("Stranglehold",ability(("Stranglehold",1))).
ability(("Stranglehold",1),static).
printed("Stranglehold",ability(("Stranglehold",2))).
ability(("Stranglehold",2),static).

card("Strangleroot Geist").
legal("Strangleroot Geist").
printed_size("Strangleroot Geist",2,1).
mana_value("Strangleroot Geist",2).
cost_symbol("Strangleroot Geist",1,g).
cost_symbol("Strangleroot Geist",2,g).
identity("Strangleroot Geist",g).
printed("Strangleroot Geist",type(creature)).
printed("Strangleroot Geist",subtype(creature,"Spirit")).
printed("Strangleroot Geist",color(g)).
printed("Strangleroot Geist",keyword("haste")).
printed("Strangleroot Geist",keyword("undying")).

card("Strangling Grasp").
legal("Strangling Grasp").
mana_value("Strangling Grasp",2).
identity("Strangling Grasp",b).
printed("Strangling Grasp",type(enchantment)).
printed("Strangling Grasp",subtype(enchantment,"Aura")).
printed("Strangling Grasp",color(b)).
printed("Strangling Grasp",keyword("enchant")).
printed("Strangling Grasp",ability(("Strangling Grasp",1))).
ability(("Strangling Grasp",1),static).
printed("Strangling Grasp",ability(("Strangling Grasp",2))).
ability(("Strangling Grasp",2),triggered).
face_of("Strangling Grasp","Vengeful Strangler // Strangling Grasp",2).

card("Strangling Soot").
legal("Strangling Soot").
mana_value("Strangling Soot",3).
cost_symbol("Strangling Soot",1,b).
identity("Strangling Soot",b).
identity("Strangling Soot",r).
printed("Strangling Soot",type(instant)).
printed("Strangling Soot",color(b)).
printed("Strangling Soot",keyword("flashback")).
printed("Strangling Soot",ability(("Strangling Soot",1))).
ability(("Strangling Soot",1),spell).
targeted(("Strangling Soot",1)).

card("Strangling Spores").
legal("Strangling Spores").
mana_value("Strangling Spores",4).
cost_symbol("Strangling Spores",1,b).
identity("Strangling Spores",b).
printed("Strangling Spores",type(instant)).
printed("Strangling Spores",color(b)).
printed("Strangling Spores",ability(("Strangling Spores",1))).
ability(("Strangling Spores",1),spell).
targeted(("Strangling Spores",1)).
lasting(("Strangling Spores",1)).
continuous(("Strangling Spores",1),1,filter(target,anything),always).
change(("Strangling Spores",1),1,boost(-3,-3)).

card("Strata Scythe").
legal("Strata Scythe").
mana_value("Strata Scythe",3).
printed("Strata Scythe",type(artifact)).
printed("Strata Scythe",subtype(artifact,"Equipment")).
printed("Strata Scythe",keyword("equip")).
printed("Strata Scythe",ability(("Strata Scythe",1))).
ability(("Strata Scythe",1),triggered).
printed("Strata Scythe",ability(("Strata Scythe",2))).
ability(("Strata Scythe",2),static).
continuous(("Strata Scythe",2),1,filter(attached,anything),always).
change(("Strata Scythe",2),1,boost(count(filter(only(battlefield(everyone),named_like(exiled_with)),type(land))),count(filter(only(battlefield(everyone),named_like(exiled_with)),type(land))))).
printed("Strata Scythe",ability(("Strata Scythe",3))).
ability(("Strata Scythe",3),activated).
targeted(("Strata Scythe",3)).

card("Stratadon").
legal("Stratadon").
printed_size("Stratadon",5,5).
mana_value("Stratadon",10).
printed("Stratadon",type(artifact)).
printed("Stratadon",type(creature)).
printed("Stratadon",subtype(creature,"Beast")).
printed("Stratadon",keyword("trample")).
printed("Stratadon",ability(("Stratadon",1))).
ability(("Stratadon",1),static).

card("Strategic Betrayal").
legal("Strategic Betrayal").
mana_value("Strategic Betrayal",2).
cost_symbol("Strategic Betrayal",1,b).
identity("Strategic Betrayal",b).
printed("Strategic Betrayal",type(sorcery)).
printed("Strategic Betrayal",color(b)).
printed("Strategic Betrayal",ability(("Strategic Betrayal",1))).
ability(("Strategic Betrayal",1),spell).
targeted(("Strategic Betrayal",1)).

card("Strategic Intervention").
mana_value("Strategic Intervention",2).
cost_symbol("Strategic Intervention",1,w).
identity("Strategic Intervention",w).
printed("Strategic Intervention",type(enchantment)).
printed("Strategic Intervention",color(w)).
printed("Strategic Intervention",ability(("Strategic Intervention",1))).
ability(("Strategic Intervention",1),triggered).
targeted(("Strategic Intervention",1)).
lasting(("Strategic Intervention",1)).
continuous(("Strategic Intervention",1),1,filter(target,anything),always).
change(("Strategic Intervention",1),1,boost(1,1)).

card("Strategic Planning").
legal("Strategic Planning").
mana_value("Strategic Planning",2).
cost_symbol("Strategic Planning",1,u).
identity("Strategic Planning",u).
printed("Strategic Planning",type(sorcery)).
printed("Strategic Planning",color(u)).
printed("Strategic Planning",ability(("Strategic Planning",1))).
ability(("Strategic Planning",1),spell).

card("Strategy, Schmategy").
mana_value("Strategy, Schmategy",2).
cost_symbol("Strategy, Schmategy",1,r).
identity("Strategy, Schmategy",r).
printed("Strategy, Schmategy",type(sorcery)).
printed("Strategy, Schmategy",color(r)).
printed("Strategy, Schmategy",ability(("Strategy, Schmategy",1))).
ability(("Strategy, Schmategy",1),spell).

card("Stratosoarer").
printed_size("Stratosoarer",3,5).
mana_value("Stratosoarer",5).
cost_symbol("Stratosoarer",1,u).
identity("Stratosoarer",u).
printed("Stratosoarer",type(creature)).
printed("Stratosoarer",subtype(creature,"Elemental")).
printed("Stratosoarer",color(u)).
printed("Stratosoarer",keyword("flying")).
printed("Stratosoarer",keyword("basic landcycling")).
printed("Stratosoarer",ability(("Stratosoarer",1))).
ability(("Stratosoarer",1),triggered).
targeted(("Stratosoarer",1)).
lasting(("Stratosoarer",1)).
continuous(("Stratosoarer",1),1,filter(target,anything),always).
change(("Stratosoarer",1),1,add(keyword("flying"))).
printed("Stratosoarer",ability(("Stratosoarer",2))).
ability(("Stratosoarer",2),activated).

card("Stratozeppelid").
legal("Stratozeppelid").
printed_size("Stratozeppelid",4,4).
mana_value("Stratozeppelid",5).
cost_symbol("Stratozeppelid",1,u).
identity("Stratozeppelid",u).
printed("Stratozeppelid",type(creature)).
printed("Stratozeppelid",subtype(creature,"Beast")).
printed("Stratozeppelid",color(u)).
printed("Stratozeppelid",keyword("flying")).
printed("Stratozeppelid",ability(("Stratozeppelid",1))).
ability(("Stratozeppelid",1),static).

card("Stratus Dancer").
legal("Stratus Dancer").
printed_size("Stratus Dancer",2,1).
mana_value("Stratus Dancer",2).
cost_symbol("Stratus Dancer",1,u).
identity("Stratus Dancer",u).
printed("Stratus Dancer",type(creature)).
printed("Stratus Dancer",subtype(creature,"Djinn")).
printed("Stratus Dancer",subtype(creature,"Monk")).
printed("Stratus Dancer",color(u)).
printed("Stratus Dancer",keyword("flying")).
printed("Stratus Dancer",keyword("megamorph")).
printed("Stratus Dancer",ability(("Stratus Dancer",1))).
ability(("Stratus Dancer",1),triggered).
targeted(("Stratus Dancer",1)).

card("Stratus Walk").
legal("Stratus Walk").
mana_value("Stratus Walk",2).
cost_symbol("Stratus Walk",1,u).
identity("Stratus Walk",u).
printed("Stratus Walk",type(enchantment)).
printed("Stratus Walk",subtype(enchantment,"Aura")).
printed("Stratus Walk",color(u)).
printed("Stratus Walk",keyword("enchant")).
printed("Stratus Walk",ability(("Stratus Walk",1))).
ability(("Stratus Walk",1),static).
printed("Stratus Walk",ability(("Stratus Walk",2))).
ability(("Stratus Walk",2),triggered).
printed("Stratus Walk",ability(("Stratus Walk",3))).
ability(("Stratus Walk",3),static).
continuous(("Stratus Walk",3),1,filter(attached,anything),always).
change(("Stratus Walk",3),1,add(keyword("flying"))).
printed("Stratus Walk",ability(("Stratus Walk",4))).
ability(("Stratus Walk",4),static).

card("Straw Golem").
legal("Straw Golem").
printed_size("Straw Golem",2,3).
mana_value("Straw Golem",1).
printed("Straw Golem",type(artifact)).
printed("Straw Golem",type(creature)).
printed("Straw Golem",subtype(creature,"Golem")).
printed("Straw Golem",ability(("Straw Golem",1))).
ability(("Straw Golem",1),triggered).

card("Straw Soldiers").
legal("Straw Soldiers").
printed_size("Straw Soldiers",1,3).
mana_value("Straw Soldiers",2).
cost_symbol("Straw Soldiers",1,u).
identity("Straw Soldiers",u).
printed("Straw Soldiers",type(creature)).
printed("Straw Soldiers",subtype(creature,"Scarecrow")).
printed("Straw Soldiers",subtype(creature,"Soldier")).
printed("Straw Soldiers",color(u)).

card("Strax, Sontaran Nurse").
legal("Strax, Sontaran Nurse").
printed_size("Strax, Sontaran Nurse",5,5).
mana_value("Strax, Sontaran Nurse",5).
cost_symbol("Strax, Sontaran Nurse",1,r).
cost_symbol("Strax, Sontaran Nurse",2,g).
identity("Strax, Sontaran Nurse",r).
identity("Strax, Sontaran Nurse",g).
printed("Strax, Sontaran Nurse",supertype(legendary)).
printed("Strax, Sontaran Nurse",type(creature)).
printed("Strax, Sontaran Nurse",subtype(creature,"Alien")).
printed("Strax, Sontaran Nurse",subtype(creature,"Cleric")).
printed("Strax, Sontaran Nurse",color(r)).
printed("Strax, Sontaran Nurse",color(g)).
printed("Strax, Sontaran Nurse",keyword("vigilance")).
printed("Strax, Sontaran Nurse",keyword("trample")).
printed("Strax, Sontaran Nurse",ability(("Strax, Sontaran Nurse",1))).
ability(("Strax, Sontaran Nurse",1),activated).
tap_cost(("Strax, Sontaran Nurse",1)).
printed("Strax, Sontaran Nurse",ability(("Strax, Sontaran Nurse",2))).
ability(("Strax, Sontaran Nurse",2),triggered).

card("Streaking Oilgorger").
legal("Streaking Oilgorger").
printed_size("Streaking Oilgorger",3,3).
mana_value("Streaking Oilgorger",5).
cost_symbol("Streaking Oilgorger",1,b).
identity("Streaking Oilgorger",b).
printed("Streaking Oilgorger",type(creature)).
printed("Streaking Oilgorger",subtype(creature,"Vampire")).
printed("Streaking Oilgorger",color(b)).
printed("Streaking Oilgorger",keyword("flying")).
printed("Streaking Oilgorger",keyword("haste")).
printed("Streaking Oilgorger",keyword("start your engines")).
printed("Streaking Oilgorger",ability(("Streaking Oilgorger",1))).
ability(("Streaking Oilgorger",1),static).
continuous(("Streaking Oilgorger",1),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Streaking Oilgorger",1),1,add(keyword("lifelink"))).

card("Stream Hopper").
legal("Stream Hopper").
printed_size("Stream Hopper",1,1).
mana_value("Stream Hopper",1).
cost_symbol("Stream Hopper",1,u).
cost_symbol("Stream Hopper",1,r).
identity("Stream Hopper",u).
identity("Stream Hopper",r).
printed("Stream Hopper",type(creature)).
printed("Stream Hopper",subtype(creature,"Goblin")).
printed("Stream Hopper",color(u)).
printed("Stream Hopper",color(r)).
printed("Stream Hopper",ability(("Stream Hopper",1))).
ability(("Stream Hopper",1),activated).
lasting(("Stream Hopper",1)).
on_source(("Stream Hopper",1)).
continuous(("Stream Hopper",1),1,filter(target,anything),always).
change(("Stream Hopper",1),1,add(keyword("flying"))).

card("Stream of Acid").
legal("Stream of Acid").
mana_value("Stream of Acid",4).
cost_symbol("Stream of Acid",1,b).
cost_symbol("Stream of Acid",2,b).
identity("Stream of Acid",b).
printed("Stream of Acid",type(sorcery)).
printed("Stream of Acid",color(b)).
printed("Stream of Acid",ability(("Stream of Acid",1))).
ability(("Stream of Acid",1),spell).
targeted(("Stream of Acid",1)).

card("Stream of Consciousness").
legal("Stream of Consciousness").
mana_value("Stream of Consciousness",2).
cost_symbol("Stream of Consciousness",1,u).
identity("Stream of Consciousness",u).
printed("Stream of Consciousness",type(instant)).
printed("Stream of Consciousness",subtype(instant,"Arcane")).
printed("Stream of Consciousness",color(u)).
printed("Stream of Consciousness",ability(("Stream of Consciousness",1))).
ability(("Stream of Consciousness",1),spell).
targeted(("Stream of Consciousness",1)).

card("Stream of Life").
legal("Stream of Life").
mana_value("Stream of Life",1).
cost_symbol("Stream of Life",1,g).
identity("Stream of Life",g).
printed("Stream of Life",type(sorcery)).
printed("Stream of Life",color(g)).
printed("Stream of Life",ability(("Stream of Life",1))).
ability(("Stream of Life",1),spell).
targeted(("Stream of Life",1)).

card("Stream of Life (Infirmary Healer)").
true_name("Stream of Life (Infirmary Healer)","Stream of Life").
mana_value("Stream of Life (Infirmary Healer)",1).
cost_symbol("Stream of Life (Infirmary Healer)",1,g).
identity("Stream of Life (Infirmary Healer)",g).
printed("Stream of Life (Infirmary Healer)",type(sorcery)).
printed("Stream of Life (Infirmary Healer)",color(g)).
printed("Stream of Life (Infirmary Healer)",ability(("Stream of Life (Infirmary Healer)",1))).
ability(("Stream of Life (Infirmary Healer)",1),static).
unmodelled(("Stream of Life (Infirmary Healer)",1),mana,filter(self,anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Stream of Life (Infirmary Healer)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Stream of Life (Infirmary Healer)",1)).
face_of("Stream of Life (Infirmary Healer)","Infirmary Healer // Stream of Life",2).

card("Stream of Thought").
legal("Stream of Thought").
mana_value("Stream of Thought",1).
cost_symbol("Stream of Thought",1,u).
identity("Stream of Thought",u).
printed("Stream of Thought",type(sorcery)).
printed("Stream of Thought",color(u)).
printed("Stream of Thought",keyword("replicate")).
printed("Stream of Thought",ability(("Stream of Thought",1))).
ability(("Stream of Thought",1),spell).
targeted(("Stream of Thought",1)).

card("Stream of Unconsciousness").
legal("Stream of Unconsciousness").
mana_value("Stream of Unconsciousness",1).
cost_symbol("Stream of Unconsciousness",1,u).
identity("Stream of Unconsciousness",u).
printed("Stream of Unconsciousness",type(kindred)).
printed("Stream of Unconsciousness",type(instant)).
printed("Stream of Unconsciousness",subtype(creature,"Wizard")).
printed("Stream of Unconsciousness",color(u)).
printed("Stream of Unconsciousness",ability(("Stream of Unconsciousness",1))).
ability(("Stream of Unconsciousness",1),spell).
targeted(("Stream of Unconsciousness",1)).
lasting(("Stream of Unconsciousness",1)).
continuous(("Stream of Unconsciousness",1),1,filter(target,anything),always).
change(("Stream of Unconsciousness",1),1,boost(-4,0)).

card("Streambed Aquitects").
legal("Streambed Aquitects").
printed_size("Streambed Aquitects",2,3).
mana_value("Streambed Aquitects",3).
cost_symbol("Streambed Aquitects",1,u).
cost_symbol("Streambed Aquitects",2,u).
identity("Streambed Aquitects",u).
printed("Streambed Aquitects",type(creature)).
printed("Streambed Aquitects",subtype(creature,"Merfolk")).
printed("Streambed Aquitects",subtype(creature,"Scout")).
printed("Streambed Aquitects",color(u)).
printed("Streambed Aquitects",ability(("Streambed Aquitects",1))).
ability(("Streambed Aquitects",1),activated).
tap_cost(("Streambed Aquitects",1)).
targeted(("Streambed Aquitects",1)).
lasting(("Streambed Aquitects",1)).
continuous(("Streambed Aquitects",1),1,filter(target,anything),always).
change(("Streambed Aquitects",1),1,boost(1,1)).
change(("Streambed Aquitects",1),1,add(keyword("islandwalk"))).
printed("Streambed Aquitects",ability(("Streambed Aquitects",2))).
ability(("Streambed Aquitects",2),activated).
tap_cost(("Streambed Aquitects",2)).
targeted(("Streambed Aquitects",2)).
lasting(("Streambed Aquitects",2)).
continuous(("Streambed Aquitects",2),1,filter(target,anything),always).
change(("Streambed Aquitects",2),1,clear(subtypes(land))).
change(("Streambed Aquitects",2),1,add(subtype(land,"Island"))).

card("Street Riot").
legal("Street Riot").
mana_value("Street Riot",5).
cost_symbol("Street Riot",1,r).
identity("Street Riot",r).
printed("Street Riot",type(enchantment)).
printed("Street Riot",color(r)).
printed("Street Riot",ability(("Street Riot",1))).
ability(("Street Riot",1),static).
continuous(("Street Riot",1),1,filter(battlefield(you),type(creature)),your_turn).
change(("Street Riot",1),1,boost(1,0)).
change(("Street Riot",1),1,add(keyword("trample"))).

card("Street Savvy").
legal("Street Savvy").
mana_value("Street Savvy",1).
cost_symbol("Street Savvy",1,g).
identity("Street Savvy",g).
printed("Street Savvy",type(enchantment)).
printed("Street Savvy",subtype(enchantment,"Aura")).
printed("Street Savvy",color(g)).
printed("Street Savvy",keyword("enchant")).
printed("Street Savvy",ability(("Street Savvy",1))).
ability(("Street Savvy",1),static).
printed("Street Savvy",ability(("Street Savvy",2))).
ability(("Street Savvy",2),static).
continuous(("Street Savvy",2),1,filter(attached,anything),always).
change(("Street Savvy",2),1,boost(0,2)).

card("Street Spasm").
legal("Street Spasm").
mana_value("Street Spasm",1).
cost_symbol("Street Spasm",1,r).
identity("Street Spasm",r).
printed("Street Spasm",type(instant)).
printed("Street Spasm",color(r)).
printed("Street Spasm",keyword("overload")).
printed("Street Spasm",ability(("Street Spasm",1))).
ability(("Street Spasm",1),spell).
targeted(("Street Spasm",1)).

card("Street Sweeper").
legal("Street Sweeper").
printed_size("Street Sweeper",4,6).
mana_value("Street Sweeper",6).
printed("Street Sweeper",type(artifact)).
printed("Street Sweeper",type(creature)).
printed("Street Sweeper",subtype(creature,"Construct")).
printed("Street Sweeper",ability(("Street Sweeper",1))).
ability(("Street Sweeper",1),triggered).
targeted(("Street Sweeper",1)).

card("Street Urchin").
legal("Street Urchin").
mana_value("Street Urchin",2).
cost_symbol("Street Urchin",1,r).
identity("Street Urchin",r).
printed("Street Urchin",supertype(legendary)).
printed("Street Urchin",type(enchantment)).
printed("Street Urchin",subtype(enchantment,"Background")).
printed("Street Urchin",color(r)).
printed("Street Urchin",ability(("Street Urchin",1))).
ability(("Street Urchin",1),static).
ability(("Street Urchin",2),activated).
targeted(("Street Urchin",2)).
continuous(("Street Urchin",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Street Urchin",1),1,add(ability(("Street Urchin",2)))).

card("Street Wraith").
legal("Street Wraith").
printed_size("Street Wraith",3,4).
mana_value("Street Wraith",5).
cost_symbol("Street Wraith",1,b).
cost_symbol("Street Wraith",2,b).
identity("Street Wraith",b).
printed("Street Wraith",type(creature)).
printed("Street Wraith",subtype(creature,"Wraith")).
printed("Street Wraith",color(b)).
printed("Street Wraith",keyword("swampwalk")).
printed("Street Wraith",keyword("cycling")).
printed("Street Wraith",ability(("Street Wraith",1))).
ability(("Street Wraith",1),activated).

card("Streetbreaker Wurm").
legal("Streetbreaker Wurm").
printed_size("Streetbreaker Wurm",6,4).
mana_value("Streetbreaker Wurm",5).
cost_symbol("Streetbreaker Wurm",1,r).
cost_symbol("Streetbreaker Wurm",2,g).
identity("Streetbreaker Wurm",r).
identity("Streetbreaker Wurm",g).
printed("Streetbreaker Wurm",type(creature)).
printed("Streetbreaker Wurm",subtype(creature,"Wurm")).
printed("Streetbreaker Wurm",color(r)).
printed("Streetbreaker Wurm",color(g)).

card("Streetwise Negotiator").
legal("Streetwise Negotiator").
printed_size("Streetwise Negotiator",0,2).
mana_value("Streetwise Negotiator",2).
cost_symbol("Streetwise Negotiator",1,g).
identity("Streetwise Negotiator",g).
printed("Streetwise Negotiator",type(creature)).
printed("Streetwise Negotiator",subtype(creature,"Cat")).
printed("Streetwise Negotiator",subtype(creature,"Citizen")).
printed("Streetwise Negotiator",color(g)).
printed("Streetwise Negotiator",keyword("backup")).
printed("Streetwise Negotiator",ability(("Streetwise Negotiator",1))).
ability(("Streetwise Negotiator",1),triggered).
targeted(("Streetwise Negotiator",1)).
lasting(("Streetwise Negotiator",1)).
unmodelled(("Streetwise Negotiator",1),abilities,filter(target,anything)).
printed("Streetwise Negotiator",ability(("Streetwise Negotiator",2))).
ability(("Streetwise Negotiator",2),static).

card("Strefan, Maurer Progenitor").
legal("Strefan, Maurer Progenitor").
printed_size("Strefan, Maurer Progenitor",3,2).
mana_value("Strefan, Maurer Progenitor",4).
cost_symbol("Strefan, Maurer Progenitor",1,b).
cost_symbol("Strefan, Maurer Progenitor",2,r).
identity("Strefan, Maurer Progenitor",b).
identity("Strefan, Maurer Progenitor",r).
printed("Strefan, Maurer Progenitor",supertype(legendary)).
printed("Strefan, Maurer Progenitor",type(creature)).
printed("Strefan, Maurer Progenitor",subtype(creature,"Vampire")).
printed("Strefan, Maurer Progenitor",subtype(creature,"Noble")).
printed("Strefan, Maurer Progenitor",color(b)).
printed("Strefan, Maurer Progenitor",color(r)).
printed("Strefan, Maurer Progenitor",keyword("flying")).
printed("Strefan, Maurer Progenitor",ability(("Strefan, Maurer Progenitor",1))).
ability(("Strefan, Maurer Progenitor",1),triggered).
printed("Strefan, Maurer Progenitor",ability(("Strefan, Maurer Progenitor",2))).
ability(("Strefan, Maurer Progenitor",2),triggered).
lasting(("Strefan, Maurer Progenitor",2)).
continuous(("Strefan, Maurer Progenitor",2),1,filter(target,anything),always).
change(("Strefan, Maurer Progenitor",2),1,add(keyword("indestructible"))).

card("Strength Bobblehead").
legal("Strength Bobblehead").
mana_value("Strength Bobblehead",3).
printed("Strength Bobblehead",type(artifact)).
printed("Strength Bobblehead",subtype(artifact,"Bobblehead")).
printed("Strength Bobblehead",ability(("Strength Bobblehead",1))).
ability(("Strength Bobblehead",1),activated).
tap_cost(("Strength Bobblehead",1)).
adds(("Strength Bobblehead",1),mana(any_color,1)).
printed("Strength Bobblehead",ability(("Strength Bobblehead",2))).
ability(("Strength Bobblehead",2),activated).
tap_cost(("Strength Bobblehead",2)).
targeted(("Strength Bobblehead",2)).

card("Strength from the Fallen").
legal("Strength from the Fallen").
mana_value("Strength from the Fallen",2).
cost_symbol("Strength from the Fallen",1,g).
identity("Strength from the Fallen",g).
printed("Strength from the Fallen",type(enchantment)).
printed("Strength from the Fallen",color(g)).
printed("Strength from the Fallen",ability(("Strength from the Fallen",1))).
ability(("Strength from the Fallen",1),triggered).
targeted(("Strength from the Fallen",1)).
lasting(("Strength from the Fallen",1)).
unmodelled(("Strength from the Fallen",1),size,filter(target,anything)).

card("Strength in Numbers").
legal("Strength in Numbers").
mana_value("Strength in Numbers",2).
cost_symbol("Strength in Numbers",1,g).
identity("Strength in Numbers",g).
printed("Strength in Numbers",type(instant)).
printed("Strength in Numbers",color(g)).
printed("Strength in Numbers",ability(("Strength in Numbers",1))).
ability(("Strength in Numbers",1),spell).
targeted(("Strength in Numbers",1)).
lasting(("Strength in Numbers",1)).
continuous(("Strength in Numbers",1),1,filter(target,anything),always).
change(("Strength in Numbers",1),1,add(keyword("trample"))).
unmodelled(("Strength in Numbers",1),size,filter(target,anything)).

card("Strength of Arms").
legal("Strength of Arms").
mana_value("Strength of Arms",1).
cost_symbol("Strength of Arms",1,w).
identity("Strength of Arms",w).
printed("Strength of Arms",type(instant)).
printed("Strength of Arms",color(w)).
printed("Strength of Arms",ability(("Strength of Arms",1))).
ability(("Strength of Arms",1),spell).
targeted(("Strength of Arms",1)).
lasting(("Strength of Arms",1)).
continuous(("Strength of Arms",1),1,filter(target,anything),always).
change(("Strength of Arms",1),1,boost(2,2)).

card("Strength of Cedars").
legal("Strength of Cedars").
mana_value("Strength of Cedars",5).
cost_symbol("Strength of Cedars",1,g).
identity("Strength of Cedars",g).
printed("Strength of Cedars",type(instant)).
printed("Strength of Cedars",subtype(instant,"Arcane")).
printed("Strength of Cedars",color(g)).
printed("Strength of Cedars",ability(("Strength of Cedars",1))).
ability(("Strength of Cedars",1),spell).
targeted(("Strength of Cedars",1)).
lasting(("Strength of Cedars",1)).
unmodelled(("Strength of Cedars",1),size,filter(target,anything)).

card("Strength of Isolation").
legal("Strength of Isolation").
mana_value("Strength of Isolation",2).
cost_symbol("Strength of Isolation",1,w).
identity("Strength of Isolation",w).
printed("Strength of Isolation",type(enchantment)).
printed("Strength of Isolation",subtype(enchantment,"Aura")).
printed("Strength of Isolation",color(w)).
printed("Strength of Isolation",keyword("enchant")).
printed("Strength of Isolation",keyword("madness")).
printed("Strength of Isolation",ability(("Strength of Isolation",1))).
ability(("Strength of Isolation",1),static).
printed("Strength of Isolation",ability(("Strength of Isolation",2))).
ability(("Strength of Isolation",2),static).
continuous(("Strength of Isolation",2),1,filter(attached,anything),always).
change(("Strength of Isolation",2),1,boost(1,2)).
change(("Strength of Isolation",2),1,add(keyword("protection from black"))).

card("Strength of Lunacy").
legal("Strength of Lunacy").
mana_value("Strength of Lunacy",2).
cost_symbol("Strength of Lunacy",1,b).
identity("Strength of Lunacy",b).
printed("Strength of Lunacy",type(enchantment)).
printed("Strength of Lunacy",subtype(enchantment,"Aura")).
printed("Strength of Lunacy",color(b)).
printed("Strength of Lunacy",keyword("enchant")).
printed("Strength of Lunacy",keyword("madness")).
printed("Strength of Lunacy",ability(("Strength of Lunacy",1))).
ability(("Strength of Lunacy",1),static).
printed("Strength of Lunacy",ability(("Strength of Lunacy",2))).
ability(("Strength of Lunacy",2),static).
continuous(("Strength of Lunacy",2),1,filter(attached,anything),always).
change(("Strength of Lunacy",2),1,boost(2,1)).
change(("Strength of Lunacy",2),1,add(keyword("protection from white"))).

card("Strength of Night").
legal("Strength of Night").
mana_value("Strength of Night",3).
cost_symbol("Strength of Night",1,g).
identity("Strength of Night",b).
identity("Strength of Night",g).
printed("Strength of Night",type(instant)).
printed("Strength of Night",color(g)).
printed("Strength of Night",keyword("kicker")).
printed("Strength of Night",ability(("Strength of Night",1))).
ability(("Strength of Night",1),spell).
lasting(("Strength of Night",1)).
unmodelled(("Strength of Night",1),size,filter(battlefield(you),type(creature))).
unmodelled(("Strength of Night",1),size,filter(battlefield(you),both(subtype(creature,"Zombie"),type(creature)))).

card("Strength of Solidarity").
legal("Strength of Solidarity").
mana_value("Strength of Solidarity",1).
cost_symbol("Strength of Solidarity",1,g).
identity("Strength of Solidarity",g).
printed("Strength of Solidarity",type(sorcery)).
printed("Strength of Solidarity",color(g)).
printed("Strength of Solidarity",ability(("Strength of Solidarity",1))).
ability(("Strength of Solidarity",1),spell).
targeted(("Strength of Solidarity",1)).

card("Strength of the Coalition").
legal("Strength of the Coalition").
mana_value("Strength of the Coalition",1).
cost_symbol("Strength of the Coalition",1,g).
identity("Strength of the Coalition",w).
identity("Strength of the Coalition",g).
printed("Strength of the Coalition",type(instant)).
printed("Strength of the Coalition",color(g)).
printed("Strength of the Coalition",keyword("kicker")).
printed("Strength of the Coalition",ability(("Strength of the Coalition",1))).
ability(("Strength of the Coalition",1),spell).
targeted(("Strength of the Coalition",1)).
lasting(("Strength of the Coalition",1)).
continuous(("Strength of the Coalition",1),1,filter(target,anything),always).
change(("Strength of the Coalition",1),1,boost(2,2)).

card("Strength of the Harvest").
legal("Strength of the Harvest").
mana_value("Strength of the Harvest",3).
cost_symbol("Strength of the Harvest",1,g).
cost_symbol("Strength of the Harvest",1,w).
identity("Strength of the Harvest",w).
identity("Strength of the Harvest",g).
printed("Strength of the Harvest",type(enchantment)).
printed("Strength of the Harvest",subtype(enchantment,"Aura")).
printed("Strength of the Harvest",color(w)).
printed("Strength of the Harvest",color(g)).
printed("Strength of the Harvest",keyword("enchant")).
printed("Strength of the Harvest",ability(("Strength of the Harvest",1))).
ability(("Strength of the Harvest",1),static).
printed("Strength of the Harvest",ability(("Strength of the Harvest",2))).
ability(("Strength of the Harvest",2),static).
continuous(("Strength of the Harvest",2),1,filter(attached,anything),always).
change(("Strength of the Harvest",2),1,boost(count(filter(battlefield(you),either(type(creature),type(enchantment)))),count(filter(battlefield(you),either(type(creature),type(enchantment)))))).
face_of("Strength of the Harvest","Strength of the Harvest // Haven of the Harvest",1).

card("Strength of the Pack").
legal("Strength of the Pack").
mana_value("Strength of the Pack",6).
cost_symbol("Strength of the Pack",1,g).
cost_symbol("Strength of the Pack",2,g).
identity("Strength of the Pack",g).
printed("Strength of the Pack",type(sorcery)).
printed("Strength of the Pack",color(g)).
printed("Strength of the Pack",ability(("Strength of the Pack",1))).
ability(("Strength of the Pack",1),spell).

card("Strength of the Tajuru").
legal("Strength of the Tajuru").
mana_value("Strength of the Tajuru",2).
cost_symbol("Strength of the Tajuru",1,g).
cost_symbol("Strength of the Tajuru",2,g).
identity("Strength of the Tajuru",g).
printed("Strength of the Tajuru",type(instant)).
printed("Strength of the Tajuru",color(g)).
printed("Strength of the Tajuru",keyword("multikicker")).
printed("Strength of the Tajuru",ability(("Strength of the Tajuru",1))).
ability(("Strength of the Tajuru",1),spell).
targeted(("Strength of the Tajuru",1)).

card("Strength of Unity").
legal("Strength of Unity").
mana_value("Strength of Unity",4).
cost_symbol("Strength of Unity",1,w).
identity("Strength of Unity",w).
printed("Strength of Unity",type(enchantment)).
printed("Strength of Unity",subtype(enchantment,"Aura")).
printed("Strength of Unity",color(w)).
printed("Strength of Unity",keyword("enchant")).
printed("Strength of Unity",ability(("Strength of Unity",1))).
ability(("Strength of Unity",1),static).
printed("Strength of Unity",ability(("Strength of Unity",2))).
ability(("Strength of Unity",2),static).
continuous(("Strength of Unity",2),1,filter(attached,anything),always).
change(("Strength of Unity",2),1,boost(variety(basic_land_types,filter(battlefield(you),type(land))),variety(basic_land_types,filter(battlefield(you),type(land))))).

card("Strength of Will").
legal("Strength of Will").
mana_value("Strength of Will",2).
cost_symbol("Strength of Will",1,g).
identity("Strength of Will",g).
printed("Strength of Will",type(instant)).
printed("Strength of Will",color(g)).
printed("Strength of Will",ability(("Strength of Will",1))).
ability(("Strength of Will",1),spell).
targeted(("Strength of Will",1)).
lasting(("Strength of Will",1)).
ability(("Strength of Will",2),triggered).
continuous(("Strength of Will",1),1,filter(target,anything),always).
change(("Strength of Will",1),1,add(keyword("indestructible"))).
change(("Strength of Will",1),1,add(ability(("Strength of Will",2)))).

card("Strength-Testing Hammer").
legal("Strength-Testing Hammer").
mana_value("Strength-Testing Hammer",1).
printed("Strength-Testing Hammer",type(artifact)).
printed("Strength-Testing Hammer",subtype(artifact,"Equipment")).
printed("Strength-Testing Hammer",keyword("equip")).
printed("Strength-Testing Hammer",ability(("Strength-Testing Hammer",1))).
ability(("Strength-Testing Hammer",1),triggered).
lasting(("Strength-Testing Hammer",1)).
unmodelled(("Strength-Testing Hammer",1),size,filter(target,anything)).
printed("Strength-Testing Hammer",ability(("Strength-Testing Hammer",2))).
ability(("Strength-Testing Hammer",2),activated).
targeted(("Strength-Testing Hammer",2)).

card("Stress Dream").
mana_value("Stress Dream",5).
cost_symbol("Stress Dream",1,u).
cost_symbol("Stress Dream",2,r).
identity("Stress Dream",u).
identity("Stress Dream",r).
printed("Stress Dream",type(instant)).
printed("Stress Dream",color(u)).
printed("Stress Dream",color(r)).
printed("Stress Dream",ability(("Stress Dream",1))).
ability(("Stress Dream",1),spell).
targeted(("Stress Dream",1)).

card("Strict Proctor").
legal("Strict Proctor").
printed_size("Strict Proctor",1,3).
mana_value("Strict Proctor",2).
cost_symbol("Strict Proctor",1,w).
identity("Strict Proctor",w).
printed("Strict Proctor",type(creature)).
printed("Strict Proctor",subtype(creature,"Spirit")).
printed("Strict Proctor",subtype(creature,"Cleric")).
printed("Strict Proctor",color(w)).
printed("Strict Proctor",keyword("flying")).
printed("Strict Proctor",ability(("Strict Proctor",1))).
ability(("Strict Proctor",1),triggered).

card("Stridehangar Automaton").
legal("Stridehangar Automaton").
printed_size("Stridehangar Automaton",1,4).
mana_value("Stridehangar Automaton",3).
printed("Stridehangar Automaton",type(artifact)).
printed("Stridehangar Automaton",type(creature)).
printed("Stridehangar Automaton",subtype(creature,"Construct")).
printed("Stridehangar Automaton",ability(("Stridehangar Automaton",1))).
ability(("Stridehangar Automaton",1),static).
continuous(("Stridehangar Automaton",1),1,filter(battlefield(you),subtype(creature,"Thopter")),always).
change(("Stridehangar Automaton",1),1,boost(1,1)).
printed("Stridehangar Automaton",ability(("Stridehangar Automaton",2))).
ability(("Stridehangar Automaton",2),static).

card("Strider Harness").
legal("Strider Harness").
mana_value("Strider Harness",3).
printed("Strider Harness",type(artifact)).
printed("Strider Harness",subtype(artifact,"Equipment")).
printed("Strider Harness",keyword("equip")).
printed("Strider Harness",ability(("Strider Harness",1))).
ability(("Strider Harness",1),static).
continuous(("Strider Harness",1),1,filter(attached,anything),always).
change(("Strider Harness",1),1,boost(1,1)).
change(("Strider Harness",1),1,add(keyword("haste"))).
printed("Strider Harness",ability(("Strider Harness",2))).
ability(("Strider Harness",2),activated).
targeted(("Strider Harness",2)).

card("Strider, Ranger of the North").
legal("Strider, Ranger of the North").
printed_size("Strider, Ranger of the North",4,4).
mana_value("Strider, Ranger of the North",4).
cost_symbol("Strider, Ranger of the North",1,r).
cost_symbol("Strider, Ranger of the North",2,g).
identity("Strider, Ranger of the North",r).
identity("Strider, Ranger of the North",g).
printed("Strider, Ranger of the North",supertype(legendary)).
printed("Strider, Ranger of the North",type(creature)).
printed("Strider, Ranger of the North",subtype(creature,"Human")).
printed("Strider, Ranger of the North",subtype(creature,"Ranger")).
printed("Strider, Ranger of the North",color(r)).
printed("Strider, Ranger of the North",color(g)).
printed("Strider, Ranger of the North",ability(("Strider, Ranger of the North",1))).
ability(("Strider, Ranger of the North",1),triggered).
targeted(("Strider, Ranger of the North",1)).
lasting(("Strider, Ranger of the North",1)).
unmodelled(("Strider, Ranger of the North",1),size,filter(target,anything)).
unmodelled(("Strider, Ranger of the North",1),keyword("first strike"),filter(target,anything)).

card("Striding Shotcaller").
printed_size("Striding Shotcaller",0,4).
mana_value("Striding Shotcaller",2).
cost_symbol("Striding Shotcaller",1,g).
cost_symbol("Striding Shotcaller",2,u).
identity("Striding Shotcaller",u).
identity("Striding Shotcaller",g).
printed("Striding Shotcaller",type(creature)).
printed("Striding Shotcaller",subtype(creature,"Troll")).
printed("Striding Shotcaller",subtype(creature,"Druid")).
printed("Striding Shotcaller",color(u)).
printed("Striding Shotcaller",color(g)).
printed("Striding Shotcaller",keyword("reach")).
printed("Striding Shotcaller",ability(("Striding Shotcaller",1))).
ability(("Striding Shotcaller",1),triggered).
face_of("Striding Shotcaller","Striding Shotcaller // Run the Play",1).

card("Strife Scholar").
printed_size("Strife Scholar",3,2).
mana_value("Strife Scholar",3).
cost_symbol("Strife Scholar",1,r).
identity("Strife Scholar",r).
printed("Strife Scholar",type(creature)).
printed("Strife Scholar",subtype(creature,"Orc")).
printed("Strife Scholar",subtype(creature,"Sorcerer")).
printed("Strife Scholar",color(r)).
printed("Strife Scholar",keyword("ward")).
printed("Strife Scholar",ability(("Strife Scholar",1))).
ability(("Strife Scholar",1),static).
face_of("Strife Scholar","Strife Scholar // Awaken the Ages",1).

card("Strike It Rich").
legal("Strike It Rich").
mana_value("Strike It Rich",1).
cost_symbol("Strike It Rich",1,r).
identity("Strike It Rich",r).
printed("Strike It Rich",type(sorcery)).
printed("Strike It Rich",color(r)).
printed("Strike It Rich",keyword("flashback")).
printed("Strike It Rich",ability(("Strike It Rich",1))).
ability(("Strike It Rich",1),spell).

card("Strike the Weak Spot").
printed("Strike the Weak Spot",type(sorcery)).
printed("Strike the Weak Spot",ability(("Strike the Weak Spot",1))).
ability(("Strike the Weak Spot",1),spell).
targeted(("Strike the Weak Spot",1)).

card("Striking Palette").
mana_value("Striking Palette",1).
cost_symbol("Striking Palette",1,r).
identity("Striking Palette",r).
printed("Striking Palette",type(sorcery)).
printed("Striking Palette",color(r)).
printed("Striking Palette",ability(("Striking Palette",1))).
ability(("Striking Palette",1),static).
unmodelled(("Striking Palette",1),mana,filter(self,anything)).
unmodelled(("Striking Palette",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Striking Palette",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Striking Palette",1)).
face_of("Striking Palette","Pigment Wrangler // Striking Palette",2).

card("Striking Sliver").
legal("Striking Sliver").
printed_size("Striking Sliver",1,1).
mana_value("Striking Sliver",1).
cost_symbol("Striking Sliver",1,r).
identity("Striking Sliver",r).
printed("Striking Sliver",type(creature)).
printed("Striking Sliver",subtype(creature,"Sliver")).
printed("Striking Sliver",color(r)).
printed("Striking Sliver",ability(("Striking Sliver",1))).
ability(("Striking Sliver",1),static).
continuous(("Striking Sliver",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Striking Sliver",1),1,add(keyword("first strike"))).

card("String of Disappearances").
legal("String of Disappearances").
mana_value("String of Disappearances",1).
cost_symbol("String of Disappearances",1,u).
identity("String of Disappearances",u).
printed("String of Disappearances",type(instant)).
printed("String of Disappearances",color(u)).
printed("String of Disappearances",ability(("String of Disappearances",1))).
ability(("String of Disappearances",1),spell).
targeted(("String of Disappearances",1)).

card("Strionic Resonator").
legal("Strionic Resonator").
mana_value("Strionic Resonator",2).
printed("Strionic Resonator",type(artifact)).
printed("Strionic Resonator",ability(("Strionic Resonator",1))).
ability(("Strionic Resonator",1),activated).
tap_cost(("Strionic Resonator",1)).
targeted(("Strionic Resonator",1)).

card("Strip Bare").
legal("Strip Bare").
mana_value("Strip Bare",1).
cost_symbol("Strip Bare",1,w).
identity("Strip Bare",w).
printed("Strip Bare",type(instant)).
printed("Strip Bare",color(w)).
printed("Strip Bare",ability(("Strip Bare",1))).
ability(("Strip Bare",1),spell).
targeted(("Strip Bare",1)).

card("Strip Mine").
legal("Strip Mine").
printed("Strip Mine",type(land)).
printed("Strip Mine",ability(("Strip Mine",1))).
ability(("Strip Mine",1),activated).
tap_cost(("Strip Mine",1)).
adds(("Strip Mine",1),mana(c,1)).
printed("Strip Mine",ability(("Strip Mine",2))).
ability(("Strip Mine",2),activated).
tap_cost(("Strip Mine",2)).
targeted(("Strip Mine",2)).

card("Striped Bears").
legal("Striped Bears").
printed_size("Striped Bears",2,2).
mana_value("Striped Bears",4).
cost_symbol("Striped Bears",1,g).
identity("Striped Bears",g).
printed("Striped Bears",type(creature)).
printed("Striped Bears",subtype(creature,"Bear")).
printed("Striped Bears",color(g)).
printed("Striped Bears",ability(("Striped Bears",1))).
ability(("Striped Bears",1),triggered).

card("Striped Riverwinder").
legal("Striped Riverwinder").
printed_size("Striped Riverwinder",5,5).
mana_value("Striped Riverwinder",7).
cost_symbol("Striped Riverwinder",1,u).
identity("Striped Riverwinder",u).
printed("Striped Riverwinder",type(creature)).
printed("Striped Riverwinder",subtype(creature,"Serpent")).
printed("Striped Riverwinder",color(u)).
printed("Striped Riverwinder",keyword("hexproof")).
printed("Striped Riverwinder",keyword("cycling")).
printed("Striped Riverwinder",ability(("Striped Riverwinder",1))).
ability(("Striped Riverwinder",1),activated).

card("Strix Lookout").
legal("Strix Lookout").
printed_size("Strix Lookout",1,2).
mana_value("Strix Lookout",2).
cost_symbol("Strix Lookout",1,u).
identity("Strix Lookout",u).
printed("Strix Lookout",type(creature)).
printed("Strix Lookout",subtype(creature,"Bird")).
printed("Strix Lookout",color(u)).
printed("Strix Lookout",keyword("flying")).
printed("Strix Lookout",keyword("vigilance")).
printed("Strix Lookout",ability(("Strix Lookout",1))).
ability(("Strix Lookout",1),activated).
tap_cost(("Strix Lookout",1)).

card("Strix Serenade").
legal("Strix Serenade").
mana_value("Strix Serenade",1).
cost_symbol("Strix Serenade",1,u).
identity("Strix Serenade",u).
printed("Strix Serenade",type(instant)).
printed("Strix Serenade",color(u)).
printed("Strix Serenade",ability(("Strix Serenade",1))).
ability(("Strix Serenade",1),spell).
targeted(("Strix Serenade",1)).

card("Strixhaven").
printed("Strixhaven",type(plane)).
printed("Strixhaven",subtype(plane,"Arcavios")).
printed("Strixhaven",ability(("Strixhaven",1))).
ability(("Strixhaven",1),static).
unmodelled(("Strixhaven",1),keyword("demonstrate"),filter(battlefield(everyone),anything)).
printed("Strixhaven",ability(("Strixhaven",2))).
ability(("Strixhaven",2),triggered).
targeted(("Strixhaven",2)).

card("Strixhaven Skycoach").
printed_size("Strixhaven Skycoach",3,2).
mana_value("Strixhaven Skycoach",3).
printed("Strixhaven Skycoach",type(artifact)).
printed("Strixhaven Skycoach",subtype(artifact,"Vehicle")).
printed("Strixhaven Skycoach",keyword("flying")).
printed("Strixhaven Skycoach",keyword("crew")).
printed("Strixhaven Skycoach",ability(("Strixhaven Skycoach",1))).
ability(("Strixhaven Skycoach",1),triggered).
printed("Strixhaven Skycoach",ability(("Strixhaven Skycoach",2))).
ability(("Strixhaven Skycoach",2),activated).
lasting(("Strixhaven Skycoach",2)).
on_source(("Strixhaven Skycoach",2)).
continuous(("Strixhaven Skycoach",2),1,filter(target,anything),always).
change(("Strixhaven Skycoach",2),1,add(type(artifact))).
change(("Strixhaven Skycoach",2),1,add(type(creature))).

card("Strixhaven Stadium").
legal("Strixhaven Stadium").
mana_value("Strixhaven Stadium",3).
printed("Strixhaven Stadium",type(artifact)).
printed("Strixhaven Stadium",ability(("Strixhaven Stadium",1))).
ability(("Strixhaven Stadium",1),activated).
tap_cost(("Strixhaven Stadium",1)).
adds(("Strixhaven Stadium",1),mana(c,1)).
printed("Strixhaven Stadium",ability(("Strixhaven Stadium",2))).
ability(("Strixhaven Stadium",2),triggered).
printed("Strixhaven Stadium",ability(("Strixhaven Stadium",3))).
ability(("Strixhaven Stadium",3),triggered).

card("Stroke of Genius").
legal("Stroke of Genius").
mana_value("Stroke of Genius",3).
cost_symbol("Stroke of Genius",1,u).
identity("Stroke of Genius",u).
printed("Stroke of Genius",type(instant)).
printed("Stroke of Genius",color(u)).
printed("Stroke of Genius",ability(("Stroke of Genius",1))).
ability(("Stroke of Genius",1),spell).
targeted(("Stroke of Genius",1)).

card("Stroke of Luck").
mana_value("Stroke of Luck",2).
cost_symbol("Stroke of Luck",1,b).
identity("Stroke of Luck",b).
printed("Stroke of Luck",type(sorcery)).
printed("Stroke of Luck",color(b)).
printed("Stroke of Luck",ability(("Stroke of Luck",1))).
ability(("Stroke of Luck",1),spell).

card("Stroke of Midnight").
legal("Stroke of Midnight").
mana_value("Stroke of Midnight",3).
cost_symbol("Stroke of Midnight",1,w).
identity("Stroke of Midnight",w).
printed("Stroke of Midnight",type(instant)).
printed("Stroke of Midnight",color(w)).
printed("Stroke of Midnight",ability(("Stroke of Midnight",1))).
ability(("Stroke of Midnight",1),spell).
targeted(("Stroke of Midnight",1)).

card("Stromgald Cabal").
legal("Stromgald Cabal").
printed_size("Stromgald Cabal",2,2).
mana_value("Stromgald Cabal",3).
cost_symbol("Stromgald Cabal",1,b).
cost_symbol("Stromgald Cabal",2,b).
identity("Stromgald Cabal",b).
printed("Stromgald Cabal",type(creature)).
printed("Stromgald Cabal",subtype(creature,"Human")).
printed("Stromgald Cabal",subtype(creature,"Knight")).
printed("Stromgald Cabal",color(b)).
printed("Stromgald Cabal",ability(("Stromgald Cabal",1))).
ability(("Stromgald Cabal",1),activated).
tap_cost(("Stromgald Cabal",1)).
targeted(("Stromgald Cabal",1)).

card("Stromgald Crusader").
legal("Stromgald Crusader").
printed_size("Stromgald Crusader",2,1).
mana_value("Stromgald Crusader",2).
cost_symbol("Stromgald Crusader",1,b).
cost_symbol("Stromgald Crusader",2,b).
identity("Stromgald Crusader",b).
printed("Stromgald Crusader",type(creature)).
printed("Stromgald Crusader",subtype(creature,"Zombie")).
printed("Stromgald Crusader",subtype(creature,"Knight")).
printed("Stromgald Crusader",color(b)).
printed("Stromgald Crusader",keyword("protection from white")).
printed("Stromgald Crusader",ability(("Stromgald Crusader",1))).
ability(("Stromgald Crusader",1),activated).
lasting(("Stromgald Crusader",1)).
on_source(("Stromgald Crusader",1)).
continuous(("Stromgald Crusader",1),1,filter(target,anything),always).
change(("Stromgald Crusader",1),1,add(keyword("flying"))).
printed("Stromgald Crusader",ability(("Stromgald Crusader",2))).
ability(("Stromgald Crusader",2),activated).
lasting(("Stromgald Crusader",2)).
on_source(("Stromgald Crusader",2)).
continuous(("Stromgald Crusader",2),1,filter(target,anything),always).
change(("Stromgald Crusader",2),1,boost(1,0)).

card("Stromgald Spy").
legal("Stromgald Spy").
printed_size("Stromgald Spy",2,4).
mana_value("Stromgald Spy",4).
cost_symbol("Stromgald Spy",1,b).
identity("Stromgald Spy",b).
printed("Stromgald Spy",type(creature)).
printed("Stromgald Spy",subtype(creature,"Human")).
printed("Stromgald Spy",subtype(creature,"Rogue")).
printed("Stromgald Spy",color(b)).
printed("Stromgald Spy",ability(("Stromgald Spy",1))).
ability(("Stromgald Spy",1),triggered).

card("Stromkirk Bloodthief").
legal("Stromkirk Bloodthief").
printed_size("Stromkirk Bloodthief",2,2).
mana_value("Stromkirk Bloodthief",3).
cost_symbol("Stromkirk Bloodthief",1,b).
identity("Stromkirk Bloodthief",b).
printed("Stromkirk Bloodthief",type(creature)).
printed("Stromkirk Bloodthief",subtype(creature,"Vampire")).
printed("Stromkirk Bloodthief",subtype(creature,"Rogue")).
printed("Stromkirk Bloodthief",color(b)).
printed("Stromkirk Bloodthief",ability(("Stromkirk Bloodthief",1))).
ability(("Stromkirk Bloodthief",1),triggered).
targeted(("Stromkirk Bloodthief",1)).

card("Stromkirk Captain").
legal("Stromkirk Captain").
printed_size("Stromkirk Captain",2,2).
mana_value("Stromkirk Captain",3).
cost_symbol("Stromkirk Captain",1,b).
cost_symbol("Stromkirk Captain",2,r).
identity("Stromkirk Captain",b).
identity("Stromkirk Captain",r).
printed("Stromkirk Captain",type(creature)).
printed("Stromkirk Captain",subtype(creature,"Vampire")).
printed("Stromkirk Captain",subtype(creature,"Soldier")).
printed("Stromkirk Captain",color(b)).
printed("Stromkirk Captain",color(r)).
printed("Stromkirk Captain",keyword("first strike")).
printed("Stromkirk Captain",ability(("Stromkirk Captain",1))).
ability(("Stromkirk Captain",1),static).
continuous(("Stromkirk Captain",1),1,filter(except(battlefield(you),self),both(subtype(creature,"Vampire"),type(creature))),always).
change(("Stromkirk Captain",1),1,boost(1,1)).
change(("Stromkirk Captain",1),1,add(keyword("first strike"))).

card("Stromkirk Condemned").
legal("Stromkirk Condemned").
printed_size("Stromkirk Condemned",2,2).
mana_value("Stromkirk Condemned",2).
cost_symbol("Stromkirk Condemned",1,b).
cost_symbol("Stromkirk Condemned",2,b).
identity("Stromkirk Condemned",b).
printed("Stromkirk Condemned",type(creature)).
printed("Stromkirk Condemned",subtype(creature,"Vampire")).
printed("Stromkirk Condemned",subtype(creature,"Horror")).
printed("Stromkirk Condemned",color(b)).
printed("Stromkirk Condemned",ability(("Stromkirk Condemned",1))).
ability(("Stromkirk Condemned",1),activated).
lasting(("Stromkirk Condemned",1)).
continuous(("Stromkirk Condemned",1),1,filter(battlefield(you),subtype(creature,"Vampire")),always).
change(("Stromkirk Condemned",1),1,boost(1,1)).

card("Stromkirk Mentor").
legal("Stromkirk Mentor").
printed_size("Stromkirk Mentor",4,2).
mana_value("Stromkirk Mentor",4).
cost_symbol("Stromkirk Mentor",1,b).
identity("Stromkirk Mentor",b).
printed("Stromkirk Mentor",type(creature)).
printed("Stromkirk Mentor",subtype(creature,"Vampire")).
printed("Stromkirk Mentor",subtype(creature,"Soldier")).
printed("Stromkirk Mentor",color(b)).
printed("Stromkirk Mentor",ability(("Stromkirk Mentor",1))).
ability(("Stromkirk Mentor",1),triggered).
targeted(("Stromkirk Mentor",1)).

card("Stromkirk Noble").
legal("Stromkirk Noble").
printed_size("Stromkirk Noble",1,1).
mana_value("Stromkirk Noble",1).
cost_symbol("Stromkirk Noble",1,r).
identity("Stromkirk Noble",r).
printed("Stromkirk Noble",type(creature)).
printed("Stromkirk Noble",subtype(creature,"Vampire")).
printed("Stromkirk Noble",subtype(creature,"Noble")).
printed("Stromkirk Noble",color(r)).
printed("Stromkirk Noble",ability(("Stromkirk Noble",1))).
ability(("Stromkirk Noble",1),static).
printed("Stromkirk Noble",ability(("Stromkirk Noble",2))).
ability(("Stromkirk Noble",2),triggered).

card("Stromkirk Occultist").
legal("Stromkirk Occultist").
printed_size("Stromkirk Occultist",3,2).
mana_value("Stromkirk Occultist",3).
cost_symbol("Stromkirk Occultist",1,r).
identity("Stromkirk Occultist",r).
printed("Stromkirk Occultist",type(creature)).
printed("Stromkirk Occultist",subtype(creature,"Vampire")).
printed("Stromkirk Occultist",subtype(creature,"Horror")).
printed("Stromkirk Occultist",color(r)).
printed("Stromkirk Occultist",keyword("trample")).
printed("Stromkirk Occultist",keyword("madness")).
printed("Stromkirk Occultist",ability(("Stromkirk Occultist",1))).
ability(("Stromkirk Occultist",1),triggered).

card("Stromkirk Patrol").
legal("Stromkirk Patrol").
printed_size("Stromkirk Patrol",4,3).
mana_value("Stromkirk Patrol",5).
cost_symbol("Stromkirk Patrol",1,b).
identity("Stromkirk Patrol",b).
printed("Stromkirk Patrol",type(creature)).
printed("Stromkirk Patrol",subtype(creature,"Vampire")).
printed("Stromkirk Patrol",subtype(creature,"Soldier")).
printed("Stromkirk Patrol",color(b)).
printed("Stromkirk Patrol",ability(("Stromkirk Patrol",1))).
ability(("Stromkirk Patrol",1),triggered).

card("Strong Back").
legal("Strong Back").
mana_value("Strong Back",3).
cost_symbol("Strong Back",1,g).
identity("Strong Back",g).
printed("Strong Back",type(enchantment)).
printed("Strong Back",subtype(enchantment,"Aura")).
printed("Strong Back",color(g)).
printed("Strong Back",keyword("enchant")).
printed("Strong Back",ability(("Strong Back",1))).
ability(("Strong Back",1),static).
printed("Strong Back",ability(("Strong Back",2))).
ability(("Strong Back",2),static).
printed("Strong Back",ability(("Strong Back",3))).
ability(("Strong Back",3),static).
printed("Strong Back",ability(("Strong Back",4))).
ability(("Strong Back",4),static).
unmodelled(("Strong Back",4),size,filter(attached,anything)).

card("Strong, the Brutish Thespian").
legal("Strong, the Brutish Thespian").
printed_size("Strong, the Brutish Thespian",7,7).
mana_value("Strong, the Brutish Thespian",6).
cost_symbol("Strong, the Brutish Thespian",1,g).
cost_symbol("Strong, the Brutish Thespian",2,g).
identity("Strong, the Brutish Thespian",g).
printed("Strong, the Brutish Thespian",supertype(legendary)).
printed("Strong, the Brutish Thespian",type(creature)).
printed("Strong, the Brutish Thespian",subtype(creature,"Mutant")).
printed("Strong, the Brutish Thespian",subtype(creature,"Berserker")).
printed("Strong, the Brutish Thespian",color(g)).
printed("Strong, the Brutish Thespian",keyword("ward")).
printed("Strong, the Brutish Thespian",ability(("Strong, the Brutish Thespian",1))).
ability(("Strong, the Brutish Thespian",1),triggered).
printed("Strong, the Brutish Thespian",ability(("Strong, the Brutish Thespian",2))).
ability(("Strong, the Brutish Thespian",2),static).

card("Strongarm Monk").
legal("Strongarm Monk").
printed_size("Strongarm Monk",3,3).
mana_value("Strongarm Monk",5).
cost_symbol("Strongarm Monk",1,w).
identity("Strongarm Monk",w).
printed("Strongarm Monk",type(creature)).
printed("Strongarm Monk",subtype(creature,"Human")).
printed("Strongarm Monk",subtype(creature,"Monk")).
printed("Strongarm Monk",color(w)).
printed("Strongarm Monk",ability(("Strongarm Monk",1))).
ability(("Strongarm Monk",1),triggered).
lasting(("Strongarm Monk",1)).
continuous(("Strongarm Monk",1),1,filter(battlefield(you),type(creature)),always).
change(("Strongarm Monk",1),1,boost(1,1)).

card("Strongarm Tactics").
legal("Strongarm Tactics").
mana_value("Strongarm Tactics",2).
cost_symbol("Strongarm Tactics",1,b).
identity("Strongarm Tactics",b).
printed("Strongarm Tactics",type(sorcery)).
printed("Strongarm Tactics",color(b)).
printed("Strongarm Tactics",ability(("Strongarm Tactics",1))).
ability(("Strongarm Tactics",1),spell).

card("Strongarm Thug").
legal("Strongarm Thug").
printed_size("Strongarm Thug",1,1).
mana_value("Strongarm Thug",3).
cost_symbol("Strongarm Thug",1,b).
identity("Strongarm Thug",b).
printed("Strongarm Thug",type(creature)).
printed("Strongarm Thug",subtype(creature,"Human")).
printed("Strongarm Thug",subtype(creature,"Mercenary")).
printed("Strongarm Thug",color(b)).
printed("Strongarm Thug",ability(("Strongarm Thug",1))).
ability(("Strongarm Thug",1),triggered).
targeted(("Strongarm Thug",1)).

card("Strongbox Raider").
legal("Strongbox Raider").
printed_size("Strongbox Raider",5,2).
mana_value("Strongbox Raider",4).
cost_symbol("Strongbox Raider",1,r).
cost_symbol("Strongbox Raider",2,r).
identity("Strongbox Raider",r).
printed("Strongbox Raider",type(creature)).
printed("Strongbox Raider",subtype(creature,"Orc")).
printed("Strongbox Raider",subtype(creature,"Pirate")).
printed("Strongbox Raider",color(r)).
printed("Strongbox Raider",ability(("Strongbox Raider",1))).
ability(("Strongbox Raider",1),triggered).

card("Stronghold Arena").
legal("Stronghold Arena").
mana_value("Stronghold Arena",2).
cost_symbol("Stronghold Arena",1,b).
identity("Stronghold Arena",w).
identity("Stronghold Arena",b).
identity("Stronghold Arena",g).
printed("Stronghold Arena",type(enchantment)).
printed("Stronghold Arena",color(b)).
printed("Stronghold Arena",keyword("kicker")).
printed("Stronghold Arena",ability(("Stronghold Arena",1))).
ability(("Stronghold Arena",1),triggered).
printed("Stronghold Arena",ability(("Stronghold Arena",2))).
ability(("Stronghold Arena",2),triggered).

card("Stronghold Assassin").
legal("Stronghold Assassin").
printed_size("Stronghold Assassin",2,1).
mana_value("Stronghold Assassin",3).
cost_symbol("Stronghold Assassin",1,b).
cost_symbol("Stronghold Assassin",2,b).
identity("Stronghold Assassin",b).
printed("Stronghold Assassin",type(creature)).
printed("Stronghold Assassin",subtype(creature,"Phyrexian")).
printed("Stronghold Assassin",subtype(creature,"Zombie")).
printed("Stronghold Assassin",subtype(creature,"Assassin")).
printed("Stronghold Assassin",color(b)).
printed("Stronghold Assassin",ability(("Stronghold Assassin",1))).
ability(("Stronghold Assassin",1),activated).
tap_cost(("Stronghold Assassin",1)).
targeted(("Stronghold Assassin",1)).

card("Stronghold Biologist").
legal("Stronghold Biologist").
printed_size("Stronghold Biologist",1,1).
mana_value("Stronghold Biologist",3).
cost_symbol("Stronghold Biologist",1,u).
identity("Stronghold Biologist",u).
printed("Stronghold Biologist",type(creature)).
printed("Stronghold Biologist",subtype(creature,"Human")).
printed("Stronghold Biologist",subtype(creature,"Spellshaper")).
printed("Stronghold Biologist",color(u)).
printed("Stronghold Biologist",ability(("Stronghold Biologist",1))).
ability(("Stronghold Biologist",1),activated).
tap_cost(("Stronghold Biologist",1)).
targeted(("Stronghold Biologist",1)).

card("Stronghold Confessor").
legal("Stronghold Confessor").
printed_size("Stronghold Confessor",1,1).
mana_value("Stronghold Confessor",1).
cost_symbol("Stronghold Confessor",1,b).
identity("Stronghold Confessor",b).
printed("Stronghold Confessor",type(creature)).
printed("Stronghold Confessor",subtype(creature,"Human")).
printed("Stronghold Confessor",subtype(creature,"Cleric")).
printed("Stronghold Confessor",color(b)).
printed("Stronghold Confessor",keyword("kicker")).
printed("Stronghold Confessor",keyword("menace")).
printed("Stronghold Confessor",ability(("Stronghold Confessor",1))).
ability(("Stronghold Confessor",1),static).

card("Stronghold Discipline").
legal("Stronghold Discipline").
mana_value("Stronghold Discipline",4).
cost_symbol("Stronghold Discipline",1,b).
cost_symbol("Stronghold Discipline",2,b).
identity("Stronghold Discipline",b).
printed("Stronghold Discipline",type(sorcery)).
printed("Stronghold Discipline",color(b)).
printed("Stronghold Discipline",ability(("Stronghold Discipline",1))).
ability(("Stronghold Discipline",1),spell).

card("Stronghold Furnace").
printed("Stronghold Furnace",type(plane)).
printed("Stronghold Furnace",subtype(plane,"Rath")).
printed("Stronghold Furnace",ability(("Stronghold Furnace",1))).
ability(("Stronghold Furnace",1),static).
printed("Stronghold Furnace",ability(("Stronghold Furnace",2))).
ability(("Stronghold Furnace",2),triggered).
targeted(("Stronghold Furnace",2)).

card("Stronghold Gambit").
legal("Stronghold Gambit").
mana_value("Stronghold Gambit",2).
cost_symbol("Stronghold Gambit",1,r).
identity("Stronghold Gambit",r).
printed("Stronghold Gambit",type(sorcery)).
printed("Stronghold Gambit",color(r)).
printed("Stronghold Gambit",ability(("Stronghold Gambit",1))).
ability(("Stronghold Gambit",1),spell).

card("Stronghold Machinist").
legal("Stronghold Machinist").
printed_size("Stronghold Machinist",1,1).
mana_value("Stronghold Machinist",3).
cost_symbol("Stronghold Machinist",1,u).
identity("Stronghold Machinist",u).
printed("Stronghold Machinist",type(creature)).
printed("Stronghold Machinist",subtype(creature,"Human")).
printed("Stronghold Machinist",subtype(creature,"Spellshaper")).
printed("Stronghold Machinist",color(u)).
printed("Stronghold Machinist",ability(("Stronghold Machinist",1))).
ability(("Stronghold Machinist",1),activated).
tap_cost(("Stronghold Machinist",1)).
targeted(("Stronghold Machinist",1)).

card("Stronghold Overseer").
legal("Stronghold Overseer").
printed_size("Stronghold Overseer",5,5).
mana_value("Stronghold Overseer",6).
cost_symbol("Stronghold Overseer",1,b).
cost_symbol("Stronghold Overseer",2,b).
cost_symbol("Stronghold Overseer",3,b).
identity("Stronghold Overseer",b).
printed("Stronghold Overseer",type(creature)).
printed("Stronghold Overseer",subtype(creature,"Demon")).
printed("Stronghold Overseer",color(b)).
printed("Stronghold Overseer",keyword("flying")).
printed("Stronghold Overseer",keyword("shadow")).
printed("Stronghold Overseer",ability(("Stronghold Overseer",1))).
ability(("Stronghold Overseer",1),activated).
lasting(("Stronghold Overseer",1)).
continuous(("Stronghold Overseer",1),1,filter(battlefield(everyone),both(type(creature),keyword("shadow"))),always).
change(("Stronghold Overseer",1),1,boost(1,0)).
continuous(("Stronghold Overseer",1),2,filter(battlefield(everyone),both(type(creature),non(keyword("shadow")))),always).
change(("Stronghold Overseer",1),2,boost(-1,0)).

card("Stronghold Rats").
legal("Stronghold Rats").
printed_size("Stronghold Rats",2,1).
mana_value("Stronghold Rats",3).
cost_symbol("Stronghold Rats",1,b).
identity("Stronghold Rats",b).
printed("Stronghold Rats",type(creature)).
printed("Stronghold Rats",subtype(creature,"Rat")).
printed("Stronghold Rats",color(b)).
printed("Stronghold Rats",keyword("shadow")).
printed("Stronghold Rats",ability(("Stronghold Rats",1))).
ability(("Stronghold Rats",1),triggered).

card("Stronghold Taskmaster").
legal("Stronghold Taskmaster").
printed_size("Stronghold Taskmaster",4,3).
mana_value("Stronghold Taskmaster",4).
cost_symbol("Stronghold Taskmaster",1,b).
cost_symbol("Stronghold Taskmaster",2,b).
identity("Stronghold Taskmaster",b).
printed("Stronghold Taskmaster",type(creature)).
printed("Stronghold Taskmaster",subtype(creature,"Giant")).
printed("Stronghold Taskmaster",subtype(creature,"Minion")).
printed("Stronghold Taskmaster",color(b)).
printed("Stronghold Taskmaster",ability(("Stronghold Taskmaster",1))).
ability(("Stronghold Taskmaster",1),static).
continuous(("Stronghold Taskmaster",1),1,filter(except(battlefield(everyone),self),both(color(b),type(creature))),always).
change(("Stronghold Taskmaster",1),1,boost(-1,-1)).

card("Stronghold Zeppelin").
legal("Stronghold Zeppelin").
printed_size("Stronghold Zeppelin",3,3).
mana_value("Stronghold Zeppelin",4).
cost_symbol("Stronghold Zeppelin",1,u).
cost_symbol("Stronghold Zeppelin",2,u).
identity("Stronghold Zeppelin",u).
printed("Stronghold Zeppelin",type(creature)).
printed("Stronghold Zeppelin",subtype(creature,"Human")).
printed("Stronghold Zeppelin",color(u)).
printed("Stronghold Zeppelin",keyword("flying")).
printed("Stronghold Zeppelin",ability(("Stronghold Zeppelin",1))).
ability(("Stronghold Zeppelin",1),static).

card("Stroopwafel Cafe").
printed("Stroopwafel Cafe",type(plane)).
printed("Stroopwafel Cafe",subtype(plane,"Amsterdam")).
printed("Stroopwafel Cafe",ability(("Stroopwafel Cafe",1))).
ability(("Stroopwafel Cafe",1),static).
printed("Stroopwafel Cafe",ability(("Stroopwafel Cafe",2))).
ability(("Stroopwafel Cafe",2),static).
unmodelled(("Stroopwafel Cafe",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Stroopwafel Cafe",2),subtypes(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Stroopwafel Cafe",2),type(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Stroopwafel Cafe",2),types,filter(elsewhere(everyone),anything)).
unmodelled(("Stroopwafel Cafe",2),subtypes(artifact),filter(elsewhere(everyone),anything)).
unmodelled(("Stroopwafel Cafe",2),type(artifact),filter(elsewhere(everyone),anything)).
printed("Stroopwafel Cafe",ability(("Stroopwafel Cafe",3))).
ability(("Stroopwafel Cafe",3),activated).

card("Structural Assault").
legal("Structural Assault").
mana_value("Structural Assault",5).
cost_symbol("Structural Assault",1,r).
cost_symbol("Structural Assault",2,r).
identity("Structural Assault",r).
printed("Structural Assault",type(sorcery)).
printed("Structural Assault",color(r)).
printed("Structural Assault",ability(("Structural Assault",1))).
ability(("Structural Assault",1),spell).

card("Structural Collapse").
legal("Structural Collapse").
mana_value("Structural Collapse",6).
cost_symbol("Structural Collapse",1,r).
identity("Structural Collapse",r).
printed("Structural Collapse",type(sorcery)).
printed("Structural Collapse",color(r)).
printed("Structural Collapse",ability(("Structural Collapse",1))).
ability(("Structural Collapse",1),spell).
targeted(("Structural Collapse",1)).

card("Structural Distortion").
legal("Structural Distortion").
mana_value("Structural Distortion",4).
cost_symbol("Structural Distortion",1,r).
identity("Structural Distortion",r).
printed("Structural Distortion",type(sorcery)).
printed("Structural Distortion",color(r)).
printed("Structural Distortion",ability(("Structural Distortion",1))).
ability(("Structural Distortion",1),spell).
targeted(("Structural Distortion",1)).

card("Struggle").
legal("Struggle").
mana_value("Struggle",3).
cost_symbol("Struggle",1,r).
identity("Struggle",r).
identity("Struggle",g).
printed("Struggle",type(instant)).
printed("Struggle",color(r)).
printed("Struggle",ability(("Struggle",1))).
ability(("Struggle",1),spell).
targeted(("Struggle",1)).
face_of("Struggle","Struggle // Survive",1).

card("Struggle for Project Purity").
legal("Struggle for Project Purity").
mana_value("Struggle for Project Purity",4).
cost_symbol("Struggle for Project Purity",1,u).
identity("Struggle for Project Purity",u).
printed("Struggle for Project Purity",type(enchantment)).
printed("Struggle for Project Purity",color(u)).
choice("Struggle for Project Purity",mode,value("brotherhood")).
choice("Struggle for Project Purity",mode,value("enclave")).
printed("Struggle for Project Purity",ability(("Struggle for Project Purity",1))).
ability(("Struggle for Project Purity",1),static).
printed("Struggle for Project Purity",ability(("Struggle for Project Purity",2))).
ability(("Struggle for Project Purity",2),static).
ability(("Struggle for Project Purity",4),triggered).
continuous(("Struggle for Project Purity",2),1,filter(self,anything),chose(mode,"brotherhood")).
change(("Struggle for Project Purity",2),1,add(ability(("Struggle for Project Purity",4)))).
printed("Struggle for Project Purity",ability(("Struggle for Project Purity",3))).
ability(("Struggle for Project Purity",3),static).
ability(("Struggle for Project Purity",5),triggered).
continuous(("Struggle for Project Purity",3),1,filter(self,anything),chose(mode,"enclave")).
change(("Struggle for Project Purity",3),1,add(ability(("Struggle for Project Purity",5)))).

card("Struggle for Sanity").
legal("Struggle for Sanity").
mana_value("Struggle for Sanity",4).
cost_symbol("Struggle for Sanity",1,b).
cost_symbol("Struggle for Sanity",2,b).
identity("Struggle for Sanity",b).
printed("Struggle for Sanity",type(sorcery)).
printed("Struggle for Sanity",color(b)).
printed("Struggle for Sanity",ability(("Struggle for Sanity",1))).
ability(("Struggle for Sanity",1),spell).
targeted(("Struggle for Sanity",1)).

card("Struggle for Skemfar").
legal("Struggle for Skemfar").
mana_value("Struggle for Skemfar",4).
cost_symbol("Struggle for Skemfar",1,g).
identity("Struggle for Skemfar",g).
printed("Struggle for Skemfar",type(sorcery)).
printed("Struggle for Skemfar",color(g)).
printed("Struggle for Skemfar",keyword("foretell")).
printed("Struggle for Skemfar",ability(("Struggle for Skemfar",1))).
ability(("Struggle for Skemfar",1),spell).
targeted(("Struggle for Skemfar",1)).

card("Struggle // Survive").
legal("Struggle // Survive").
mana_value("Struggle // Survive",5).
cost_symbol("Struggle // Survive",1,r).
cost_symbol("Struggle // Survive",2,g).
identity("Struggle // Survive",r).
identity("Struggle // Survive",g).
printed("Struggle // Survive",type(instant)).
printed("Struggle // Survive",type(sorcery)).
printed("Struggle // Survive",color(r)).
printed("Struggle // Survive",color(g)).

card("Strutting Turkey").
printed_size("Strutting Turkey",2,2).
mana_value("Strutting Turkey",4).
cost_symbol("Strutting Turkey",1,w).
identity("Strutting Turkey",w).
printed("Strutting Turkey",type(creature)).
printed("Strutting Turkey",subtype(creature,"Bird")).
printed("Strutting Turkey",color(w)).
printed("Strutting Turkey",ability(("Strutting Turkey",1))).
ability(("Strutting Turkey",1),triggered).
printed("Strutting Turkey",ability(("Strutting Turkey",2))).
ability(("Strutting Turkey",2),static).

card("Stubborn Burrowfiend").
legal("Stubborn Burrowfiend").
printed_size("Stubborn Burrowfiend",2,2).
mana_value("Stubborn Burrowfiend",2).
cost_symbol("Stubborn Burrowfiend",1,g).
identity("Stubborn Burrowfiend",g).
printed("Stubborn Burrowfiend",type(creature)).
printed("Stubborn Burrowfiend",subtype(creature,"Badger")).
printed("Stubborn Burrowfiend",subtype(creature,"Beast")).
printed("Stubborn Burrowfiend",subtype(creature,"Mount")).
printed("Stubborn Burrowfiend",color(g)).
printed("Stubborn Burrowfiend",keyword("saddle")).
printed("Stubborn Burrowfiend",ability(("Stubborn Burrowfiend",1))).
ability(("Stubborn Burrowfiend",1),triggered).
lasting(("Stubborn Burrowfiend",1)).
on_source(("Stubborn Burrowfiend",1)).
unmodelled(("Stubborn Burrowfiend",1),size,filter(target,anything)).
printed("Stubborn Burrowfiend",ability(("Stubborn Burrowfiend",2))).
ability(("Stubborn Burrowfiend",2),activated).

card("Stubborn Denial").
legal("Stubborn Denial").
mana_value("Stubborn Denial",1).
cost_symbol("Stubborn Denial",1,u).
identity("Stubborn Denial",u).
printed("Stubborn Denial",type(instant)).
printed("Stubborn Denial",color(u)).
printed("Stubborn Denial",ability(("Stubborn Denial",1))).
ability(("Stubborn Denial",1),spell).
targeted(("Stubborn Denial",1)).

card("Stuck in Summoner's Sanctum").
legal("Stuck in Summoner's Sanctum").
mana_value("Stuck in Summoner's Sanctum",3).
cost_symbol("Stuck in Summoner's Sanctum",1,u).
identity("Stuck in Summoner's Sanctum",u).
printed("Stuck in Summoner's Sanctum",type(enchantment)).
printed("Stuck in Summoner's Sanctum",subtype(enchantment,"Aura")).
printed("Stuck in Summoner's Sanctum",color(u)).
printed("Stuck in Summoner's Sanctum",keyword("flash")).
printed("Stuck in Summoner's Sanctum",keyword("enchant")).
printed("Stuck in Summoner's Sanctum",ability(("Stuck in Summoner's Sanctum",1))).
ability(("Stuck in Summoner's Sanctum",1),static).
printed("Stuck in Summoner's Sanctum",ability(("Stuck in Summoner's Sanctum",2))).
ability(("Stuck in Summoner's Sanctum",2),triggered).
printed("Stuck in Summoner's Sanctum",ability(("Stuck in Summoner's Sanctum",3))).
ability(("Stuck in Summoner's Sanctum",3),static).

card("Student of Elements").
legal("Student of Elements").
printed_size("Student of Elements",1,1).
mana_value("Student of Elements",2).
cost_symbol("Student of Elements",1,u).
identity("Student of Elements",u).
printed("Student of Elements",type(creature)).
printed("Student of Elements",subtype(creature,"Human")).
printed("Student of Elements",subtype(creature,"Wizard")).
printed("Student of Elements",color(u)).
printed("Student of Elements",ability(("Student of Elements",1))).
ability(("Student of Elements",1),triggered).
face_of("Student of Elements","Student of Elements // Tobita, Master of Winds",1).

card("Student of Ojutai").
legal("Student of Ojutai").
printed_size("Student of Ojutai",2,4).
mana_value("Student of Ojutai",4).
cost_symbol("Student of Ojutai",1,w).
identity("Student of Ojutai",w).
printed("Student of Ojutai",type(creature)).
printed("Student of Ojutai",subtype(creature,"Human")).
printed("Student of Ojutai",subtype(creature,"Monk")).
printed("Student of Ojutai",color(w)).
printed("Student of Ojutai",ability(("Student of Ojutai",1))).
ability(("Student of Ojutai",1),triggered).

card("Student of Warfare").
legal("Student of Warfare").
printed_size("Student of Warfare",1,1).
mana_value("Student of Warfare",1).
cost_symbol("Student of Warfare",1,w).
identity("Student of Warfare",w).
printed("Student of Warfare",type(creature)).
printed("Student of Warfare",subtype(creature,"Human")).
printed("Student of Warfare",subtype(creature,"Knight")).
printed("Student of Warfare",color(w)).
printed("Student of Warfare",keyword("level up")).
printed("Student of Warfare",ability(("Student of Warfare",1))).
ability(("Student of Warfare",1),activated).
printed("Student of Warfare",ability(("Student of Warfare",2))).
ability(("Student of Warfare",2),static).
continuous(("Student of Warfare",2),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),7)))).
change(("Student of Warfare",2),1,set_size(3,3)).
printed("Student of Warfare",ability(("Student of Warfare",3))).
ability(("Student of Warfare",3),static).
continuous(("Student of Warfare",3),1,filter(self,anything),both(at_least(total(counters("level"),filter(self,anything)),2),non(at_least(total(counters("level"),filter(self,anything)),7)))).
change(("Student of Warfare",3),1,add(keyword("first strike"))).
printed("Student of Warfare",ability(("Student of Warfare",4))).
ability(("Student of Warfare",4),static).
continuous(("Student of Warfare",4),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),7)).
change(("Student of Warfare",4),1,set_size(4,4)).
printed("Student of Warfare",ability(("Student of Warfare",5))).
ability(("Student of Warfare",5),static).
continuous(("Student of Warfare",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),7)).
change(("Student of Warfare",5),1,add(keyword("double strike"))).

card("Studious First-Year").
printed_size("Studious First-Year",1,1).
mana_value("Studious First-Year",1).
cost_symbol("Studious First-Year",1,g).
identity("Studious First-Year",g).
printed("Studious First-Year",type(creature)).
printed("Studious First-Year",subtype(creature,"Bear")).
printed("Studious First-Year",subtype(creature,"Wizard")).
printed("Studious First-Year",color(g)).
printed("Studious First-Year",ability(("Studious First-Year",1))).
ability(("Studious First-Year",1),static).
face_of("Studious First-Year","Studious First-Year // Rampant Growth",1).

card("Study").
legal("Study").
identity("Study",w).
identity("Study",u).
printed("Study",type(land)).
printed("Study",ability(("Study",1))).
ability(("Study",1),static).
printed("Study",ability(("Study",2))).
ability(("Study",2),activated).
tap_cost(("Study",2)).
adds(("Study",2),mana(or(w,u),1)).
printed("Study",ability(("Study",3))).
ability(("Study",3),activated).
tap_cost(("Study",3)).

card("Study Break").
legal("Study Break").
mana_value("Study Break",2).
cost_symbol("Study Break",1,w).
identity("Study Break",w).
printed("Study Break",type(instant)).
printed("Study Break",color(w)).
printed("Study Break",ability(("Study Break",1))).
ability(("Study Break",1),spell).
targeted(("Study Break",1)).

card("Study Hall").
legal("Study Hall").
printed("Study Hall",type(land)).
printed("Study Hall",ability(("Study Hall",1))).
ability(("Study Hall",1),activated).
tap_cost(("Study Hall",1)).
adds(("Study Hall",1),mana(c,1)).
printed("Study Hall",ability(("Study Hall",2))).
ability(("Study Hall",2),activated).
tap_cost(("Study Hall",2)).
adds(("Study Hall",2),mana(any_color,1)).

card("Study the Classics").
mana_value("Study the Classics",3).
cost_symbol("Study the Classics",1,g).
identity("Study the Classics",g).
printed("Study the Classics",type(sorcery)).
printed("Study the Classics",color(g)).
printed("Study the Classics",ability(("Study the Classics",1))).
ability(("Study the Classics",1),spell).
targeted(("Study the Classics",1)).

card("Stuffed Bear").
legal("Stuffed Bear").
mana_value("Stuffed Bear",2).
printed("Stuffed Bear",type(artifact)).
printed("Stuffed Bear",ability(("Stuffed Bear",1))).
ability(("Stuffed Bear",1),activated).
lasting(("Stuffed Bear",1)).
on_source(("Stuffed Bear",1)).
continuous(("Stuffed Bear",1),1,filter(target,anything),always).
change(("Stuffed Bear",1),1,clear(colors)).
change(("Stuffed Bear",1),1,clear(subtypes(creature))).
change(("Stuffed Bear",1),1,add(color(g))).
change(("Stuffed Bear",1),1,add(subtype(creature,"Bear"))).
change(("Stuffed Bear",1),1,add(type(artifact))).
change(("Stuffed Bear",1),1,add(type(creature))).
change(("Stuffed Bear",1),1,set_size(4,4)).

card("Stuffy Doll").
legal("Stuffy Doll").
printed_size("Stuffy Doll",0,1).
mana_value("Stuffy Doll",5).
printed("Stuffy Doll",type(artifact)).
printed("Stuffy Doll",type(creature)).
printed("Stuffy Doll",subtype(creature,"Construct")).
printed("Stuffy Doll",keyword("indestructible")).
choice("Stuffy Doll",player,players).
printed("Stuffy Doll",ability(("Stuffy Doll",1))).
ability(("Stuffy Doll",1),static).
printed("Stuffy Doll",ability(("Stuffy Doll",2))).
ability(("Stuffy Doll",2),triggered).
printed("Stuffy Doll",ability(("Stuffy Doll",3))).
ability(("Stuffy Doll",3),activated).
tap_cost(("Stuffy Doll",3)).

card("Stuffy Doll Avatar").
printed("Stuffy Doll Avatar",type(vanguard)).
printed("Stuffy Doll Avatar",ability(("Stuffy Doll Avatar",1))).
ability(("Stuffy Doll Avatar",1),activated).
targeted(("Stuffy Doll Avatar",1)).

card("Stump Stomp").
legal("Stump Stomp").
mana_value("Stump Stomp",2).
cost_symbol("Stump Stomp",1,r).
cost_symbol("Stump Stomp",1,g).
identity("Stump Stomp",r).
identity("Stump Stomp",g).
printed("Stump Stomp",type(sorcery)).
printed("Stump Stomp",color(r)).
printed("Stump Stomp",color(g)).
printed("Stump Stomp",ability(("Stump Stomp",1))).
ability(("Stump Stomp",1),spell).
targeted(("Stump Stomp",1)).
face_of("Stump Stomp","Stump Stomp // Burnwillow Clearing",1).

card("Stumpsquall Hydra").
legal("Stumpsquall Hydra").
printed_size("Stumpsquall Hydra",1,1).
mana_value("Stumpsquall Hydra",3).
cost_symbol("Stumpsquall Hydra",1,g).
cost_symbol("Stumpsquall Hydra",2,g).
cost_symbol("Stumpsquall Hydra",3,g).
identity("Stumpsquall Hydra",g).
printed("Stumpsquall Hydra",type(creature)).
printed("Stumpsquall Hydra",subtype(creature,"Hydra")).
printed("Stumpsquall Hydra",color(g)).
printed("Stumpsquall Hydra",ability(("Stumpsquall Hydra",1))).
ability(("Stumpsquall Hydra",1),triggered).

card("Stun").
legal("Stun").
mana_value("Stun",2).
cost_symbol("Stun",1,r).
identity("Stun",r).
printed("Stun",type(instant)).
printed("Stun",color(r)).
printed("Stun",ability(("Stun",1))).
ability(("Stun",1),spell).
targeted(("Stun",1)).

card("Stun Sniper").
legal("Stun Sniper").
printed_size("Stun Sniper",1,1).
mana_value("Stun Sniper",2).
cost_symbol("Stun Sniper",1,r).
cost_symbol("Stun Sniper",2,w).
identity("Stun Sniper",w).
identity("Stun Sniper",r).
printed("Stun Sniper",type(creature)).
printed("Stun Sniper",subtype(creature,"Human")).
printed("Stun Sniper",subtype(creature,"Archer")).
printed("Stun Sniper",color(w)).
printed("Stun Sniper",color(r)).
printed("Stun Sniper",ability(("Stun Sniper",1))).
ability(("Stun Sniper",1),activated).
tap_cost(("Stun Sniper",1)).
targeted(("Stun Sniper",1)).

card("Stunning Reversal").
legal("Stunning Reversal").
mana_value("Stunning Reversal",4).
cost_symbol("Stunning Reversal",1,b).
identity("Stunning Reversal",b).
printed("Stunning Reversal",type(instant)).
printed("Stunning Reversal",color(b)).
printed("Stunning Reversal",ability(("Stunning Reversal",1))).
ability(("Stunning Reversal",1),spell).

card("Stunning Shot").
mana_value("Stunning Shot",2).
cost_symbol("Stunning Shot",1,w).
identity("Stunning Shot",w).
printed("Stunning Shot",type(sorcery)).
printed("Stunning Shot",color(w)).
printed("Stunning Shot",ability(("Stunning Shot",1))).
ability(("Stunning Shot",1),spell).
targeted(("Stunning Shot",1)).

card("Stunning Strike").
legal("Stunning Strike").
mana_value("Stunning Strike",3).
cost_symbol("Stunning Strike",1,u).
identity("Stunning Strike",u).
printed("Stunning Strike",type(enchantment)).
printed("Stunning Strike",subtype(enchantment,"Aura")).
printed("Stunning Strike",color(u)).
printed("Stunning Strike",keyword("flash")).
printed("Stunning Strike",keyword("enchant")).
printed("Stunning Strike",ability(("Stunning Strike",1))).
ability(("Stunning Strike",1),static).
printed("Stunning Strike",ability(("Stunning Strike",2))).
ability(("Stunning Strike",2),triggered).
printed("Stunning Strike",ability(("Stunning Strike",3))).
ability(("Stunning Strike",3),static).

card("Stunt Double").
legal("Stunt Double").
printed_size("Stunt Double",0,0).
mana_value("Stunt Double",4).
cost_symbol("Stunt Double",1,u).
identity("Stunt Double",u).
printed("Stunt Double",type(creature)).
printed("Stunt Double",subtype(creature,"Shapeshifter")).
printed("Stunt Double",color(u)).
printed("Stunt Double",keyword("flash")).
printed("Stunt Double",ability(("Stunt Double",1))).
ability(("Stunt Double",1),static).

card("Stunted Growth").
legal("Stunted Growth").
mana_value("Stunted Growth",5).
cost_symbol("Stunted Growth",1,g).
cost_symbol("Stunted Growth",2,g).
identity("Stunted Growth",g).
printed("Stunted Growth",type(sorcery)).
printed("Stunted Growth",color(g)).
printed("Stunted Growth",ability(("Stunted Growth",1))).
ability(("Stunted Growth",1),spell).
targeted(("Stunted Growth",1)).

card("Stupefying Touch").
legal("Stupefying Touch").
mana_value("Stupefying Touch",2).
cost_symbol("Stupefying Touch",1,u).
identity("Stupefying Touch",u).
printed("Stupefying Touch",type(enchantment)).
printed("Stupefying Touch",subtype(enchantment,"Aura")).
printed("Stupefying Touch",color(u)).
printed("Stupefying Touch",keyword("enchant")).
printed("Stupefying Touch",ability(("Stupefying Touch",1))).
ability(("Stupefying Touch",1),static).
printed("Stupefying Touch",ability(("Stupefying Touch",2))).
ability(("Stupefying Touch",2),triggered).
printed("Stupefying Touch",ability(("Stupefying Touch",3))).
ability(("Stupefying Touch",3),static).

card("Stupor").
legal("Stupor").
mana_value("Stupor",3).
cost_symbol("Stupor",1,b).
identity("Stupor",b).
printed("Stupor",type(sorcery)).
printed("Stupor",color(b)).
printed("Stupor",ability(("Stupor",1))).
ability(("Stupor",1),spell).
targeted(("Stupor",1)).

card("Sturdy Hatchling").
legal("Sturdy Hatchling").
printed_size("Sturdy Hatchling",6,6).
mana_value("Sturdy Hatchling",4).
cost_symbol("Sturdy Hatchling",1,g).
cost_symbol("Sturdy Hatchling",1,u).
identity("Sturdy Hatchling",u).
identity("Sturdy Hatchling",g).
printed("Sturdy Hatchling",type(creature)).
printed("Sturdy Hatchling",subtype(creature,"Elemental")).
printed("Sturdy Hatchling",color(u)).
printed("Sturdy Hatchling",color(g)).
printed("Sturdy Hatchling",ability(("Sturdy Hatchling",1))).
ability(("Sturdy Hatchling",1),static).
printed("Sturdy Hatchling",ability(("Sturdy Hatchling",2))).
ability(("Sturdy Hatchling",2),activated).
lasting(("Sturdy Hatchling",2)).
on_source(("Sturdy Hatchling",2)).
continuous(("Sturdy Hatchling",2),1,filter(target,anything),always).
change(("Sturdy Hatchling",2),1,add(keyword("shroud"))).
printed("Sturdy Hatchling",ability(("Sturdy Hatchling",3))).
ability(("Sturdy Hatchling",3),triggered).
printed("Sturdy Hatchling",ability(("Sturdy Hatchling",4))).
ability(("Sturdy Hatchling",4),triggered).

card("Sturmgeist").
legal("Sturmgeist").
printed_size("Sturmgeist",0,0).
mana_value("Sturmgeist",5).
cost_symbol("Sturmgeist",1,u).
cost_symbol("Sturmgeist",2,u).
identity("Sturmgeist",u).
printed("Sturmgeist",type(creature)).
printed("Sturmgeist",subtype(creature,"Spirit")).
printed("Sturmgeist",color(u)).
printed("Sturmgeist",keyword("flying")).
printed("Sturmgeist",ability(("Sturmgeist",1))).
ability(("Sturmgeist",1),static).
continuous(("Sturmgeist",1),1,filter(self,anything),always).
change(("Sturmgeist",1),1,define_size(count(filter(hand(you),anything)),count(filter(hand(you),anything)))).
printed("Sturmgeist",ability(("Sturmgeist",2))).
ability(("Sturmgeist",2),triggered).

card("Stymied Hopes").
legal("Stymied Hopes").
mana_value("Stymied Hopes",2).
cost_symbol("Stymied Hopes",1,u).
identity("Stymied Hopes",u).
printed("Stymied Hopes",type(instant)).
printed("Stymied Hopes",color(u)).
printed("Stymied Hopes",ability(("Stymied Hopes",1))).
ability(("Stymied Hopes",1),spell).
targeted(("Stymied Hopes",1)).

