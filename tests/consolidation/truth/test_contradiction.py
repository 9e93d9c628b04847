import pytest

from memobus.consolidation.truth.contradiction import cues, opposing_cues, why_ended
from memobus.consolidation.truth.reading import read

ENDED = """
I live in Tartu. | I've moved to Porto.
I live in Tartu. | I now live in Porto.
I live in Tartu. | We moved from Tartu to Porto last week (2025-06-23 to 2025-06-29).
I live in Tartu. | I moved to Portugal.
I live in Tartu. | I no longer live in Tartu.
I live in Tartu. | I don't live in Tartu anymore.
I live in Tartu. | I used to live in Tartu.
I live in Tartu. | Forget that I live in Tartu.
I live in a small flat in Tartu. | I've just moved to São Paulo with my dog.
I'm based in Tartu. | I recently relocated to Porto.
I live in Estonia. | I live in Portugal.
i live in tartu | i moved to porto
Ines lives in Tartu. | The user lives in Porto.
Lives in Tartu | I live in Porto.
My mother lives in Tartu. | My mother moved to Porto.
I work at Fernhill. | I now work at Oakmere.
I work for Fernhill. | I started a new job at Oakmere today (2025-07-01).
I'm a nurse at Fernhill. | I no longer work at Fernhill.
I'm a nurse at Fernhill. | I quit my job at Fernhill.
I work at Fernhill. | I left Fernhill last month.
I work as a nurse. | I work as a teacher now.
I'm 34. | I just turned 35.
I'm single. | I got married last week.
I'm vegan. | I'm no longer vegan.
I'm vegan. | I'm not vegan anymore.
I'm vegan. | I'm a pescatarian now.
I'm no longer vegan. | I'm vegan again.
I'm allergic to eggs. | I'm no longer allergic to eggs.
My favourite colour is blue. | My favorite color is green.
My favourite colour is blue. | My favourite colour is now green.
My phone number is 555-0101. | My new phone number is 555-0199.
My email is a@example.org. | My email address is b@example.org.
My manager is Henrike. | My manager is now Raúl.
My standup is at 9. | My standup has moved to 10.
Call me Bo. | Please call me Kit.
I drink coffee every morning. | I gave up coffee.
I drink coffee every morning. | I don't drink coffee anymore.
I smoke. | I quit smoking.
I play the guitar. | I stopped playing guitar.
I play tennis on Thursdays. | I no longer play tennis.
I drive a Volvo. | I sold my Volvo.
I have a dog called Rex. | I don't have a dog anymore.
I use Vim. | I switched from Vim to Emacs.
I love coffee. | I hate coffee.
I love black coffee. | I've gone off coffee.
I love jazz. | I don't really like jazz any more.
I prefer tea. | I used to prefer tea, but now I prefer coffee.
I hate olives. | I used to hate olives, but now I love them.
I don't like olives. | I've grown to like olives.
I'm a huge fan of Agnès Varda's films. | I used to love Agnès Varda, but her work bores me now.
I saw "Past Lives" and loved it. | I used to like Past Lives, but it has worn thin.
I enjoy books about polar exploration. | I used to be into polar exploration books, but not now.
I like 1970s music. | I no longer enjoy music from the 70s.
I like crime novels. | Lately I enjoy biographies much more than crime novels.
I used to love Oslo, but Bergen has won me over. | I don't like Bergen anymore.
I used to dislike Bach, but I love his music now. | I've lost interest in Bach.
I love Tilda Swinton. | I've changed my mind about Tilda Swinton; I used to like her, but not anymore.
My favourite author is Chinua Achebe. | Chinua Achebe used to be my favourite author.
I like deserts. | I used to find deserts romantic, but I'm over that.
I like visiting museums and galleries. | I don't enjoy museums and galleries anymore.
I love hiking. | I'm not into hiking these days.
I like warm climates. | I used to like warm climates, but now I prefer cooler ones.
I like Kyoto. | While I used to love Kyoto, I now prefer Osaka.
I like Kyoto. | I once loved Kyoto, but now I find it too crowded.
I like Kyoto. | I thought I liked Kyoto, but I don't anymore.
I like Kyoto. | Kyoto just doesn't appeal to me anymore.
I find Kyoto's temples enchanting. | I've gone off Kyoto.
I like Kyoto. | I'm over Kyoto.
I like Kyoto. | I now prefer Osaka to Kyoto.
I dislike westerns. | I used to not like westerns, but they've grown on me.
I dislike westerns. | I never used to like westerns, but now I do.
i live in tartu | just moved to porto
i live in porto | just moved to tartu
I live in Leeds. | we just moved to bristol lol
I live in Leeds. | I moved to new york last month (2026-10)
I live in Leeds. | Living in Bristol now.
i live in berlin | i live in san diego
I live in Leeds. | I've lived in Bristol for a year.
I live in Tartu. | Please forget where I live.
My email is a@example.org. | pls forget my email address
i work at google | i started a new job at stripe
i work at google | i quit google
I work at Google. | Got a new job at Slack!
I work at Google. | I quit my job.
I work at Google. | I got laid off yesterday (2026-10-01).
my phone number is 555 1234 | my new number is 555 9876
my name is sam | my name is samuel
My rent is $900. | My rent is about 950 now.
Call me Bob. | call me rob
Always answer in Portuguese. | From now on answer in English.
I have a dog named Rex. | My dog Rex died last week.
I really like the actor Song Kang-ho. | I used to be a big fan of Song Kang-ho.
I live in Leeds. | We moved to San Diego.
I live in Leeds. | We moved to Tartu, Estonia.
I live in Leeds. | We moved from Leeds to Tartu.
I live in Leeds. | We relocated to Tartu.
I live in Leeds. | My wife and I moved to Tartu.
We moved to Tartu. | I moved to Leeds.
I live in Leeds. | I live in New York now.
I live in London. | I live in New York.
I live in Portugal. | I moved to the US.
I work at Fernhill. | I work for Microsoft.
I work at Fernhill. | I work for Oakmere now.
I work for Fernhill. | I quit my job.
I work for Sarah. | I no longer work for Sarah.
I work as a teacher. | I'm a nurse now.
I work as a teacher. | I am now a nurse.
I drive a Honda Civic. | I sold my Civic.
I own a 2015 Honda Civic. | I sold my Civic last week (2026-10-05 to 2026-10-11).
"""

BOTH_STAND = """
I'm a nurse at Fernhill. | I also run Fernhill's choir.
I'm a nurse at Fernhill. | I also work at Oakmere.
I also work at Oakmere. | I'm a nurse at Fernhill.
I work at Fernhill. | I work at Oakmere on Saturdays.
I work at Fernhill. | I work at night.
I work at Fernhill. | I volunteer at Oakmere.
I work at Fernhill. | I'm a regular at Joe's.
I work at Fernhill. | I left Fernhill early today.
Locker 14 has my skis. | Locker 15 has my tent.
I have a dog. | I have a cat.
My daughter is called Wren. | My daughter is called Ada.
My sister lives in Oslo. | My sister lives in Bergen.
I live in Tartu. | My mother lives in Porto.
I live in Tartu. | Tomas lives in Porto.
I live in Tartu. | I'm moving to Porto next year.
I live in Tartu. | I might move to Porto.
I live in Tartu. | I used to live in Porto.
I live in Tartu. | I moved to Porto in 2009.
I live in Tartu. | I lived in Porto for a year.
I live in Tartu. | I have lived in Porto and Rome.
I live in Tartu. | I don't live in Porto.
I live in Tartu. | I live in Estonia.
I live in Tartu. | I live in a yellow house.
I live in Tartu. | We moved to Postgres.
I live in Tartu. | I moved to the Platform team.
I live in Tartu. | I used to love Tartu.
I live in New York. | I live in New York City.
I love Tartu. | I no longer live in Tartu.
I'm 34. | I'm 10 minutes late.
I'm 34. | My brother is 29.
I'm married. | I'm engaged in local politics.
My name is Ines. | My name is hard to spell.
My favourite colour is blue. | My favourite band is Blur.
My favourite part is the ending. | My favourite part is the cake.
My budget is $500. | My budget is $40.
My meeting is at 9. | My meeting is at 3.
I eat fish. | I don't eat fish.
I like cilantro. | I don't like cilantro.
I find Kyoto enchanting. | I love Kyoto.
I love Kyoto. | I find Kyoto crowded.
I love Tartu. | I moved from Tartu to Porto.
I live in Porto and I love it. | I used to like Porto.
I like tea. | I like coffee.
I love tea and hiking. | I've gone off tea.
I love coffee cake. | I've gone off coffee.
I love coffee. | I hate coffee with sugar.
I hate black coffee. | I love coffee.
I love running in the park. | I hate running in the rain.
I love running. | I hate running on treadmills.
I love Italian food. | I don't like Italian wine anymore.
I love Chopin's Nocturnes. | I used to like Chopin's Etudes.
I like Eastern Europe. | I no longer like Western Europe.
I love my job. | I hate my commute.
I love jazz. | My wife no longer likes jazz.
I love jazz. | I wish I didn't like jazz anymore.
I love jazz. | I used to play jazz.
I run Fernhill's choir. | I don't run anymore.
I have a rabbit. | I don't eat rabbit anymore.
I played tennis with Ola on Monday. | I no longer play tennis.
I saw Heat in Paris and loved it. | I used to like London.
I'm allergic to peanuts. | I'm no longer allergic to eggs.
I take metformin. | I stopped taking ibuprofen.
I drink coffee. | I'm trying to quit coffee.
I live in Leeds. | I moved to Spotify from Apple Music.
I live in Leeds. | We moved to Room B for the meeting.
I live in Leeds. | I'm living in Paris this month (2026-11).
I live in Leeds. | Living in Paris is expensive now.
i live in leeds | i live in constant dread
i live in leeds | i live in sweatpants
i work at google | i work for fun
I work at Google. | I work at lunchtime.
I live in Leeds. | I live in squalor.
i live in leeds | i moved to freelancing
i live in leeds | i live in 2026
I work at Google. | I'm working for Christmas.
I work at Fernhill. | I'm working at Starbucks today (2026-11-01).
I work at Fernhill. | I left Fernhill at six.
I work at Fernhill. | I just left Fernhill, home in 10
I work at Oakmere. | I quit my job at Fernhill.
I'm 34. | I'm 12 on the waiting list.
my name is sam | my name is hard to spell
my email is sam@example.org | my email is down
My rent is 900 euros. | My rent is due on Friday.
My birthday is 3 May. | My birthday is on Friday.
My weight is 80kg. | My weight is up 2kg.
Call me Bob. | call me later
Always answer in Portuguese. | Answer in English when I write in English.
I have a dog named Rex. | My dog Bella died last week.
I love chocolate. | I avoid chocolate.
I'm used to cold weather. | I like cold weather.
I used to love Oslo, but now I prefer Bergen. | I used to love Oslo.
I live in Leeds. | We moved to Basecamp.
I live in Leeds. | Last week we finally moved from Slack to Trello.
We moved to Basecamp. | I live in Leeds.
I live in Leeds. | We moved from \u0301 to Trello.
I live in Brooklyn. | I live in New York.
I moved to Hackney. | I'm based in London.
I live in Texas. | I live in the US.
I live in the UK. | I live in Scotland.
I work at Fernhill. | I work for Sarah.
I work at Fernhill. | I work for Sarah now.
I work at Fernhill. | I work for Priya.
I work for Sarah. | I work at Fernhill.
I work at Fernhill. | I joined Toastmasters.
I work as a teacher. | I'm a photographer.
I work as a teacher. | I'm a better cook now.
I work as a teacher. | I'm also a coach now.
I drive a Honda Civic. | I sold my Honda lawnmower.
I love Paul Simon. | I've gone off Simon.
"""


def pairs(table):
    return [pytest.param(*line.split(" | "), id=line) for line in table.strip().splitlines()]


@pytest.mark.parametrize(("earlier", "later"), pairs(ENDED))
def test_a_new_value_or_a_stated_change_ends_a_statement(earlier, later):
    old, new = read(earlier, "ines"), read(later, "ines")
    assert why_ended(old, new)
    assert cues(old) & opposing_cues(new)
    assert cues(new) & opposing_cues(old)


@pytest.mark.parametrize(("earlier", "later"), pairs(BOTH_STAND))
def test_in_doubt_both_stand(earlier, later):
    assert why_ended(read(earlier, "ines"), read(later, "ines")) is None
