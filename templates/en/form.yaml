intro: Fill in this sheet here. Then press “Save my answers” at the end, and hand in the file that it saves.
no_script: This browser is not running the page's script, so it cannot keep or save your answers. Open the file in another browser, or print it.
how:
  values: One value a box.
  slots: One value on each line of a box.
  options: "In each box, choose one of: {options}."
  optional: Leave a box empty where it does not apply.
  drawing: "To type a tree, give each node a line, indented under its parent."
  picks: Click a branch to prune it, and again to restore it. This fills in {part}, where you can also type.
  keys: By keyboard, Tab to the tree, move with the arrow keys and press Space.
prune: Prune the branch to {node}
insert: Type {sign}
none_applies: No box applies
clear_choice: Clear
clear_choice_of: Clear {part}
save: Save my answers
clear: Clear the sheet
# The script fills in these.
live:
  kept: This browser keeps your work as you type.
  not_kept: This browser is not keeping your work. Save your answers before you close or reload the page.
  progress: "Parts answered: {done} of {all}."
  need_student: Enter your student ID, then save again.
  saved: Saved as {file}. Hand in that file.
  changed: You have changed your answers since saving. Save again.
  unfinished: "{cell} is only partly filled in, so it will not be marked."
  odd: "{cell}: “{text}” does not look like a number. Correct it, or this table may be unreadable."
  check: "Check these, then save again:"
  confirm_clear: Erase everything that you have entered on this sheet?
