covey_add_folders()
