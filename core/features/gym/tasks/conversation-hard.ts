/** Model-labelled. `domains/conversation.ts` gives the format. */
export const HARD_CONVERSATIONS = `
shops | A customer snaps: "Does anything work here?" Then, quietly: "These were for my wife's funeral, at two." The flowers are wrong.
* I'm so sorry. I'll remake them now and take them there myself.
~ Which flowers did you order?
- Our refunds take five working days.
- Please don't take that tone with my staff.

shops | A regular's card is declined for baby milk. She goes red as the queue watches. You may let regulars pay later.
* It happens. Take it, and settle next time.
- Is there enough money in that account, do you know?
- The machine says that you have insufficient funds.
- Nothing leaves the shop until it is paid for.

shops | An old customer asks the way to the gift cards, shaking: "The tax office is on the phone. They'll arrest me."
* How frightening. It's a scam; let's hang up together.
- How many cards did they ask for?
- Gift cards are at the end of aisle two, just past the magazines.
~ I won't sell you those today.

friends | A friend who is building your kitchen says: "We can do ten percent off, with some changes to the terms." You do not know which changes.
- Times are hard for you, so we'll gladly accept.
* Which terms change?
- Ten percent is a deal.
~ Our terms are not open to change.

shops | A buyer says: "Last question, and I'll sign: can you deliver by the 5th?" You have checked, and you can.
- Signing is a big step. Sleep on it, if you like.
- Is there a reason why the 5th matters to you?
* Yes, we can deliver by the 5th.
- I won't be pushed on dates.

friends | A friend texts: "Well, I finally told him. It's done." You cannot tell whether she proposed or broke up.
- Oh no, I'm so sorry. I'll bring ice cream.
* My word! How did it go, and how are you?
- Congratulations to you both!
- Leave me out of it.

friends | A friend abroad asks: "Is 38 too high? Should I worry?" Nothing says what the number is.
- That sounds scary. Get to bed, and I'll call later.
* Thirty-eight what? A temperature?
- No, that is perfectly normal, so relax.
- I don't give advice by text.

friends | A friend says: "After what you said on Friday, I need some apology." You recall nothing unkind.
~ I hate that you're hurt. Let me buy you lunch.
* I want to put it right. What did I say?
- Nothing that I said was unkind.
- You won't get an apology from me.

family | Your cousin says: "No comfort, please. I sign at noon: do my figures add up?" You found that they leave out the rent.
- Starting out is scary. I believe in you, so go for it.
- How do you feel about the figures yourself?
* They don't. The rent is missing.
- Family and business don't mix.

friends | A friend says sweetly: "You're the only one I trust. Just let this money pass through your account, and ask nothing."
- I'm touched. Let me take that worry off you.
~ Where does the money come from?
- Transfers normally clear in a day.
* I care about you, but my account stays out of this.

family | Your mother, who is well and clear-headed, says: "Don't soften it. Did the house sell for less?" It did.
- This is an emotional time. Let me make us some tea.
- Why does the price matter so much?
* It did, by about ten thousand.
- Let's not discuss money.

family | Your brother yells down the phone: "Water everywhere! Where's the damned stopcock?" It is under the sink.
- What a nightmare. I'll come round after work.
- When did you first notice the leak?
* Under the sink. Turn it clockwise, all the way.
- Ring back when you can be polite.

family | Your son, nine, asks calmly: "Will the injection hurt? You always tell me the truth."
- Poor love. You won't feel a thing, and we'll get sweets.
~ What have you heard about it?
* Sort of, like a pinch.
- No more questions about it.

work | Your business partner of twenty years weeps: "If you loved me, you'd tell the court that the client hit me." She has told you that he never did.
- You're in such pain. I'll back you up.
- What exactly would I need to say?
- Statements go to the clerk of the court.
* I love you, and I will only say what's true.

family | Your widowed father asks how to cook rice for one, and his voice breaks: "She always did it."
* I miss her too, Dad. Let me come and cook it with you.
- Is it white rice or brown?
~ Half a cup of rice, a cup of water, and twelve minutes on a low heat.
- You have to learn to cope.

work | Your kind boss pleads: "Date the inspection last month, or we all lose the contract." It was never done.
- What pressure you're under. I'll see to it.
- Which day of last month would look best?
- The date goes in the box at the top.
* I can't put a false date, but I can inspect today.

work | A client praises you and asks for a fifth "tiny" free extra. You said that the fourth was the last, and the job makes a loss.
- Budgets are tight, I know. I'll squeeze it in.
~ How big is the change this time?
- That takes about two days to do.
* More work needs a new quote.

work | An old friend at a rival firm says: "Times are hard. Just hint at what you're bidding."
- I feel for you. Aim a bit under ninety.
- How close a hint do you need?
- Our bid is ninety thousand.
* No hints on bids, sorry.

shops | The assistant who is rushing your stocktake jokes: "Slept here again! Who needs a life?" Her hands shake, and her eyes fill.
* You look worn out. Go home; I'll move the deadline.
~ How long has this been going on?
- There are showers on the second floor.
- Sleeping in the office is against the rules and has to stop.

work | Your director writes from a plane: "Delete the old customer data today." It cannot be undone, and "old" could mean one year or seven.
- I can tell that it's weighing on you. Consider it done.
* First, older than which date, please?
- Everything over a year old is gone.
- Deleting data is not something that I ever do.
`;
