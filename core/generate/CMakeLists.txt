covey_add_folders()
covey_library(USES core/generate/documents core/generate/models core/search)
