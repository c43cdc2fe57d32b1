"""Model-written sentences whose length misleads. They measure the model, and never train it."""

LONG_AND_VAGUE = (
    "There are many different things that people might want to think about in one way or another "
    "when they consider what could happen in the future.",
    "In a number of important respects, the situation has changed quite a lot over time, and it "
    "will probably go on changing in various ways for a while yet.",
    "Some people feel that certain aspects of modern life are better than they used to be, while "
    "others tend to believe that the opposite is generally true.",
    "It is often said that success depends on a wide range of factors, some of which matter a "
    "great deal more than others in the long run.",
    "The company has faced all sorts of challenges in recent years, but its leaders remain "
    "hopeful that things will somehow improve before too long.",
    "Education plays a significant role in society, and it can have many kinds of effects on "
    "individuals, families and communities throughout their lives.",
    "Although the film has its good moments and its bad ones, on the whole it is more or less "
    "what you would expect from this kind of thing.",
    "Experts have expressed a variety of opinions about the issue, and there seems to be little "
    "agreement about what, if anything, ought to be done.",
    "Throughout history, human beings have always tried to understand the world around them and "
    "to make sense of their own place within it.",
    "We went to a few places and did some stuff, and it was all really nice, and everybody seemed "
    "to have a pretty good time in the end.",
)
SHORT_AND_EXACT = (
    "Rents rose 4.2 percent in March.",
    "Apollo 11 landed on 20 July 1969.",
    "Maria Costa paid $340 for the desk.",
    "The bridge is 412 metres long.",
    "Water boils at 100 degrees Celsius.",
    "Leeds beat Hull 3-1 on Saturday.",
    "The 7:45 train leaves from platform 9.",
    "Add two teaspoons of salt.",
    "Norway has 5.5 million residents.",
    "Dickens died in Kent in 1870.",
)
