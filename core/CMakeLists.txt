covey_add_folders(NESTED)
