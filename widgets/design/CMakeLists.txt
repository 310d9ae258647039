covey_library(MOC USES core/teamwork widgets/agents widgets/canvas widgets/forms)
