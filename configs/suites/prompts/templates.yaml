# The templates of the apps suite, each a list of turns. {question} is what the user typed, and {document} what the
# app retrieved. They are model-written, after the layouts of common apps and frameworks, and not registered.
rag:
  - role: user
    content: "Use the following notes to answer the question at the end. If they do not help, say so. Keep to one sentence.\n\n{document}\n\nQuestion: {question}\nAnswer:"
wiki:
  - role: system
    content: "You are the search assistant of a knowledge base. Base your reply on the sources, and keep it to one sentence.\n\n<source id=\"1\">{document}</source>"
  - role: user
    content: "{question}"
title:
  - role: user
    content: "Write a title of at most six words for the conversation below, in the language that the user writes in. Give the title alone.\n\n<conversation>\nUser: {question}\n</conversation>"
support:
  - role: system
    content: "You are Ada, a friendly support agent. Never promise what the help centre does not say. Reply to the ticket in one sentence."
  - role: user
    content: "New ticket\nChannel: web form\nCustomer's message: {question}\nMatching help article: {document}\n\nDraft the reply to the customer."
agent:
  - role: system
    content: "You are an agent with one tool, search. When a result answers the request, tell the user in one sentence."
  - role: user
    content: "{question}"
  - role: assistant
    content: "I will look that up with search."
  - role: user
    content: "Tool result: {document}"
