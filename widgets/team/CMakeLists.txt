covey_library(MOC USES core/teamwork widgets/document widgets/history)
