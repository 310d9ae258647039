covey_library(MOC USES widgets/agents widgets/canvas widgets/forms)
