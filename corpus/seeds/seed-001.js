print("mine");
